"""Checks the calibration's intervals and estimators on simulated judges, where the truth is known.

Run: python tests/benchmarks/calibration_simulation.py [REPEATS]
"""

import sys
from collections import defaultdict

import numpy as np

from goldpin.stats.calibration.correction import Correction, Member
from goldpin.stats.calibration.figures import FIGURES, cell_of, differences, figures, two_phase_row
from goldpin.stats.calibration.intervals import Sums, estimate

CHECKED = ("accuracy", "recall_failed", "macro_f1", "mcc", "cohen_kappa", "leniency")
ITEMS, HURDLES, PROJECTS = 40, 3, 11


def happens(random, logit):
    return random.random_sample(np.shape(logit)) < 1 / (1 + np.exp(-logit))


def grade(random, count, quality=0.0, carelessness=0.0, judges=1):
    """The truth and each judge's verdicts. Effects are normal, on the logit scale.

    About 70% of items pass. A judge is right on about 87%, and errs more on failed items.
    """
    shape = count, ITEMS
    merit = 1 + np.reshape(quality, (-1, 1)) + random.normal(0, 1, (count, 1))
    truth = happens(random, merit + np.zeros(shape))
    slip = -3.1 + 0.95 * ~truth + random.normal(0, 0.7, (count, 1)) + random.normal(0, 1.5, shape)
    slip += np.reshape(carelessness, (-1, 1))
    return truth, *(truth ^ happens(random, slip - 0.4 * number) for number in range(judges))


def tables(gold, judge):
    """A confusion table for each submission."""
    cells = gold & judge, ~gold & judge, gold & ~judge, ~gold & ~judge
    return np.stack([cell.sum(axis=1) for cell in cells], axis=1).astype(float)


def measured(rows, projects, seed, statistic=figures):
    def limits(name):
        return FIGURES[name].lowest if statistic is figures else -2, 1

    return estimate(Sums(rows, projects), statistic, limits, seed=seed)


def covers(span, truth):
    return span is not None and span[0] - 1e-9 <= truth <= span[1] + 1e-9


def coverage(runs, truth, claim):
    return {
        name: 100 * np.mean([covers(getattr(run[name], claim), truth[name]) for run in runs])
        for name in CHECKED
    }


def these_projects(repeats, *, unequal=False):
    """100 submissions. With `unequal`, a hard fifth of the work makes up half of the sample."""
    random, hard = np.random.RandomState(1), np.arange(100) < 50 * unequal
    everything = np.arange(200_000) < 40_000 * unequal
    truth = figures(
        tables(*grade(random, len(everything), -everything.astype(float), everything)).sum(0)
    )
    weights = np.where(hard, 1, 4)[:, None]
    runs = [
        measured(tables(*grade(random, 100, -1.0 * hard, hard)) * weights, np.zeros(100, int), seed)
        for seed in range(repeats)
    ]
    return coverage(runs, truth, "interval")


def two_judges(repeats):
    random = np.random.RandomState(2)

    def both(count):
        truth, first, second = grade(random, count, judges=2)
        return np.hstack([tables(truth, first), tables(truth, second)])

    truth = differences(both(200_000).sum(axis=0))
    runs = [measured(both(100), np.zeros(100, int), seed, differences) for seed in range(repeats)]
    return coverage(runs, truth, "interval")


def new_projects(repeats):
    """11 projects of 10 to 30 submissions, which differ in quality and in how the judge errs."""
    random = np.random.RandomState(3)

    def study(count):
        projects = np.repeat(np.arange(count), random.randint(10, 31, count))
        effects = random.normal(0, 0.5, (2, count))[:, projects]
        return tables(*grade(random, len(projects), *effects)), projects

    truth = figures(sum(study(10_000)[0].sum(axis=0) for _ in range(3)))
    runs = [measured(*study(PROJECTS), seed) for seed in range(repeats)]
    return coverage(runs, truth, "new_projects"), coverage(runs, truth, "interval")


def scores(passes):
    """From 0 to 100, and 0 if a hurdle fails."""
    return 100 * passes[:, HURDLES:].mean(axis=1) * passes[:, :HURDLES].all(axis=1)


def benchmark(random, finals, projects):
    """One system's scores by people and by a judge. Final packages are harder for both."""
    quality, carelessness = random.normal(0, 0.5, (2, projects.max() + 1))[:, projects]
    truth, judge = grade(random, len(finals), 1.5 + quality - finals, carelessness + finals - 0.3)
    truth[:, :HURDLES] |= random.random_sample((len(finals), HURDLES)) < 0.5
    return scores(truth), scores(judge)


def corrected_scores(repeats, design, *, mark=None, only_drawn=False):
    """One system on the units of 11 projects. With a `mark`, the share of them that reach it.

    With `only_drawn`, the judge is run on the sample alone.
    """
    random, found = np.random.RandomState(4), defaultdict(list)
    units = np.arange(500 if design == "large" else 161)
    projects, finals = units % PROJECTS, (units < PROJECTS).astype(float)
    strata = {
        "large": [(units, 0.2)],
        "equal": [(units, 0.2)],
        "unequal": [(units[:11], 1), (units[11:61], 0.4), (units[61:], 0.1)],
        "thin": [(np.flatnonzero(projects == p), (0.07, 0.34)[p % 2]) for p in range(PROJECTS)],
    }[design]

    def draw_values(copies=1):
        many = np.concatenate([projects + PROJECTS * copy for copy in range(copies)])
        both = benchmark(random, np.tile(finals, copies), many)
        return both if mark is None else [100.0 * (each >= mark) for each in both]

    in_general = draw_values(1500)[0].mean()
    for _ in range(repeats):
        human, judge = draw_values()
        members = []
        for number, (places, rate) in enumerate(strata):
            size = round(rate * len(places))
            drawn = set(random.choice(places, size, replace=False))
            judged = drawn if only_drawn else set(places)
            members += [
                Member(
                    *(str(projects[i]), str(i), judge[i] if i in judged else None),
                    *(human[i] if i in drawn else None, size / len(places), number),
                    *(i in drawn, i in judged),
                )
                for i in places
            ]
        correction = Correction(members)
        found["judge-only bias"].append(correction.judge_only.value - human.mean())
        for name, trust in (
            ("human-only", 0),
            ("corrected", 1),
            ("tuned", correction.tuned_trust()),
        ):
            if trust is None:
                continue
            result = correction.estimate(trust)
            found[f"{name} bias"].append(result.value - human.mean())
            found[f"{name} coverage"].append(100 * covers(result.interval, human.mean()))
        wider = correction.estimate(1).new_projects
        found["corrected, new projects"].append(100 * covers(wider, in_general))
    return {name: np.mean(values) for name, values in found.items()}


def faulty_gold(repeats, share=0.1):
    """People err on 5% of items, often with the judge; a second look finds the truth."""
    random, found = np.random.RandomState(5), defaultdict(list)
    changes = np.array(
        [[two_phase_row(before, after, 1) for after in range(4)] for before in range(4)]
    )
    weighted = np.array(
        [[two_phase_row(before, after, share) for after in range(4)] for before in range(4)]
    )

    def study(count):
        truth, judge = grade(random, count)
        gold = truth ^ happens(random, -3.4 + 1.8 * (judge != truth))
        return truth, judge, gold

    truth, judge, _ = study(200_000)
    accuracy, cell = (truth == judge).mean(), np.vectorize(cell_of)
    for seed in range(repeats):
        truth, judge, gold = study(100)
        before, after, agreed = cell(gold, judge), cell(truth, judge), gold == judge
        drawn = agreed & (random.random_sample(gold.shape) < share)
        one_sided = changes[before, np.where(agreed, before, after)]
        rows = np.where(drawn[..., None], weighted[before, after], one_sided).sum(axis=1)
        result = measured(rows, np.zeros(100, int), seed)["accuracy"]
        found["blind gold bias"].append(100 * (agreed.mean() - accuracy))
        flattered = figures(one_sided.sum(axis=(0, 1)))["accuracy"]
        found["disagreements-only bias"].append(100 * (flattered - accuracy))
        found["two-phase bias"].append(100 * (result.value - accuracy))
        found["two-phase coverage"].append(100 * covers(result.interval, accuracy))
    return {name: np.mean(values) for name, values in found.items()}


def main(repeats=2000):
    def show(title, results):
        print(f"{title}\n ", ", ".join(f"{name} {value:.1f}" for name, value in results.items()))
        return results

    jackknife, bootstrap = new_projects(repeats)
    coverages = [
        show("Coverage, 100 submissions", these_projects(repeats)),
        show("Coverage, 100 submissions drawn unequally", these_projects(repeats, unequal=True)),
        show("Coverage, the difference between two judges", two_judges(repeats)),
        show("Coverage, new projects, jackknife of 11", jackknife),
    ]
    show("Coverage, new projects, if the bootstrap of submissions were used", bootstrap)
    biases = [
        show(
            f"{name} with hurdles, {design} sampling", corrected_scores(repeats, design, mark=mark)
        )
        for name, mark in (("Mean score", None), ("Share at 90 or more", 90))
        for design in ("large", "equal", "unequal", "thin")
    ]
    on_sample = corrected_scores(repeats, "unequal", only_drawn=True)
    biases.append(show("Mean score, unequal sampling, a judge run on the sample", on_sample))
    two_phase = show("Accuracy, where gold has errors", faulty_gold(repeats))
    is_covered = all(92 <= value <= 97 for each in coverages for value in each.values())
    errors = [two_phase["two-phase bias"], *(each["corrected bias"] for each in biases)]
    return int(not is_covered or max(map(abs, errors)) > 1)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
