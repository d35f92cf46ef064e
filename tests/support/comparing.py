"""Two files' bytes in, their changes out, with every anchor checked against its own file."""

from goldpin.documents.comparing.files import compare
from goldpin.documents.reading import read_complete


def compared(name, old, new, new_name=None):
    names = name, new_name or name
    documents = list(map(read_complete, names, (old, new)))
    comparison = compare(*documents, names)
    for change in comparison.changes:
        for document, side in zip(documents, (change.old, change.new), strict=True):
            if anchor := side.anchor if side else change.near:
                text = document.text_at(anchor.place)[anchor.start : anchor.end]
                assert anchor.quote == text or not (side or anchor.quote)
    return comparison


def places(comparison):
    return [
        (f"{c.what} {c.how}", *(side and side.anchor.place for side in (c.old, c.new)))
        for c in comparison.changes
    ]


def words(side):
    return [side.text[start:end] for start, end in side.words]
