"""The example study's files. The company, its figures, the systems and all raters are invented."""

from pathlib import Path


def write_demo(folder: Path) -> list[Path]:
    """Writes the same bytes every time, and returns the sources for `goldpin import`."""
    from goldpin.resources.demo import contents  # it loads every document library

    for name, content in contents.demo_files():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return [folder / source for source in contents.SOURCES]
