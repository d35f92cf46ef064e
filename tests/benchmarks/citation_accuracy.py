"""How citations fare on the real spellings, and on evidence generated for the real workbooks.

Run as `PYTHONPATH=tests python tests/benchmarks/citation_accuracy.py`.
"""

from support.generated_evidence import trial
from support.spelling_places import LOOK_ALIKES, PLACES
from support.spelling_trial import linked_look_alikes, misread_lines

CELLS_PER_BOOK = 300


def main():
    print(f"Lines read rightly: {len(PLACES) - len(misread_lines())} of {len(PLACES)}")
    print(f"Look-alikes linked: {len(linked_look_alikes())} of {len(LOOK_ALIKES)}")
    counts, wrong = trial(CELLS_PER_BOOK)
    print(f"Workbooks: {counts.pop('workbooks')}")
    for (is_true, status), count in sorted(counts.items(), reverse=True):
        print(f"{'True' if is_true else 'Altered'} quotes, {status}: {count}")
    print(f"True ones accused, or altered ones confirmed: {len(wrong)}", *wrong, sep="\n")


if __name__ == "__main__":
    main()
