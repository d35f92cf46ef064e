"""Goldpin's speed, each figure beside its baseline, as a Markdown table. For Linux and macOS."""

import argparse
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import figures
from processes import run

_ROOT = Path(__file__).resolve().parents[3]
_PARTS = ("import", "growth", "memory", "launch", "review", "workbook", "pdf")
_HEADINGS = ("Work / baseline", "Goldpin", "Baseline", "Ratio", "Target", "Met", "Peak memory")


def _options():
    parser = argparse.ArgumentParser("python tests/benchmarks/speed", description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="of the usual study (default: 1)")
    parser.add_argument("--only", choices=_PARTS, action="append", help="may be repeated")
    parser.add_argument("--no-large", action="store_true", help="leave out the study at 10×")
    parser.add_argument("--cache", type=Path, help="a folder that keeps the generated sources")
    return parser.parse_args()


def _parts(options, scratch):
    """Nothing is generated or run until its figures are asked for."""
    folders, scale = (options.cache or scratch, scratch), options.scale
    usual = figures.Study(*folders, "usual size" if scale == 1 else f"scale {scale:g}", scale)
    larger = [] if options.no_large else [figures.Study(*folders, "10×", 10 * scale)]
    light = figures.Study(*folders, "the same rows", scale / 10, bulk=5)
    heavy = figures.Study(*folders, "files 10× as large", scale / 10, bulk=50)
    return {
        "import": [figures.importing(usual)],
        "growth": [figures.growth(usual, large) for large in larger],
        "memory": [figures.memory(light, heavy)],
        "launch": map(figures.launch, [usual, *larger]),
        "review": map(figures.reviewing, [usual, *larger]),
        "workbook": [figures.viewer("workbook_speed")],
        "pdf": [figures.viewer("pdf_speed")],
    }


def _cells(figure):
    ratio, has_target = figure.ours / figure.baseline, figure.target is not None
    return (
        figure.name,
        *(f"{_rounded(value)} {figure.unit}".strip() for value in (figure.ours, figure.baseline)),
        f"{ratio:.2f}",
        f"≤ {figure.target:g}" if has_target else "",
        ("yes" if ratio <= figure.target else "no") if has_target else "",
        f"{figure.megabytes:,.0f} MB" if figure.megabytes else "",
    )


def _rounded(value):
    return f"{value:.3g}" if value < 100 else f"{value:,.0f}"


def _print_row(cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def main():
    options = _options()
    sys.path += [str(_ROOT / "tests" / "benchmarks"), str(_ROOT / "tests")]
    if options.cache:
        options.cache.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=options.cache) as scratch:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        os.environ["XDG_CONFIG_HOME"] = scratch  # or the study would join the user's recent ones
        # An installed program has its bytecode.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        run("-m", "compileall", "-q", *(_ROOT / name for name in ("app", "db", "resources")))
        _print_row(_HEADINGS)
        _print_row(["---"] * len(_HEADINGS))
        for name, groups in _parts(options, Path(scratch)).items():
            for group in groups if name in (options.only or _PARTS) else ():
                for figure in group:
                    _print_row(_cells(figure))


if __name__ == "__main__":
    main()
