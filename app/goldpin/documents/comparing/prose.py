"""Changes to lines, paragraphs, table cells, slides and pages."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from goldpin.documents.comparing.blocks import Block, Pages, Source
from goldpin.documents.comparing.model import MOST_CHARACTERS, Change, How, Side, Span, What
from goldpin.documents.comparing.pairing import Pairing, gaps, likeness, pair_up
from goldpin.documents.comparing.steps import Step, steps_of
from goldpin.documents.comparing.words import differing_words, words_of
from goldpin.model.places import Anchor

# A change is described only if it is among those listed.
Found = Iterator[Callable[[], Change]]

_MOST_MARKS = 60
_REWRAPPED = 0.5


class Prose:
    def __init__(self, old: Source, new: Source, *, minds_spacing: bool) -> None:
        self._old, self._new, self._minds_spacing = old, new, minds_spacing

    def changes(self) -> Found:
        return self._among(self._old.blocks, self._new.blocks)

    def _among(self, old: Sequence[Block], new: Sequence[Block]) -> Found:
        pairing = pair_up(_words(self._old, old), _words(self._new, new))
        for step in steps_of(pairing, partial(_joins, old), partial(_joins, new)):
            before, after = [old[i] for i in step.old], [new[j] for j in step.new]
            if step.how is How.CHANGED:
                yield from self._within(before[0], after[0])
            else:
                source, blocks = (self._new, new) if before else (self._old, old)
                beside = (source, blocks[step.near]) if blocks else None
                yield partial(self._whole, step.how, before, after, beside)

    def _within(self, old: Block, new: Block) -> Found:
        before, after = self._old.text_of(old), self._new.text_of(new)
        if before == after:
            return
        if old.cells and new.cells:
            yield from self._among(old.cells, new.cells)
        elif self._minds_spacing or "".join(before.split()) != "".join(after.split()):
            yield partial(self._edit, old, new)

    def _edit(self, old: Block, new: Block) -> Change:
        gone, come = differing_words(self._old.text_of(old), self._new.text_of(new))
        sides = _edited_side(self._old, old, gone), _edited_side(self._new, new, come)
        return Change(How.CHANGED, new.what, *sides)

    def _whole(
        self, how: How, old: list[Block], new: list[Block], beside: tuple[Source, Block] | None
    ) -> Change:
        sides = _whole_side(self._old, old), _whole_side(self._new, new)
        near = None
        if beside and how is not How.MOVED:
            source, block = beside
            near = source.anchors(block.page, block.start, block.end)[0]
        return Change(how, (new or old)[0].what, *sides, len(new or old), near)


class PagedProse(Prose):
    _old: Pages
    _new: Pages

    def slide_changes(self) -> Found:
        for step in steps_of(self._paired_pages()):
            if step.how is How.CHANGED:
                yield from self._among(self._old.lines[step.old[0]], self._new.lines[step.new[0]])
            else:
                yield partial(self._page, What.SLIDE, step)

    def page_changes(self) -> Found:
        """Text that has only flowed on to another line or page is no change."""
        old, new = self._old.blocks, self._new.blocks
        before, after = _words(self._old, old), _words(self._new, new)
        same = [(i, j) for i, j in pair_up(before, after).kept if before[i] == after[j]]
        for gone, come in gaps(same, len(old), len(new)):
            was = [word for i in gone for word in before[i]]
            now = [word for j in come for word in after[j]]
            if was == now:
                continue
            runs = _by_page(old[gone.start : gone.stop]), _by_page(new[come.start : come.stop])
            if len(runs[0]) == len(runs[1]) == 1 and likeness(was, now) >= _REWRAPPED:
                yield partial(self._edit, runs[0][0], runs[1][0])
            else:
                for found in self._among(old[gone.start : gone.stop], new[come.start : come.stop]):
                    yield partial(self._on_pages, found, gone.start, come.start)

    def _paired_pages(self) -> Pairing:
        return pair_up(*([*map(words_of, side.texts)] for side in (self._old, self._new)))

    def _page(self, what: What, step: Step) -> Change:
        old, new = (
            _page_side(source, pages[0]) if pages else None
            for source, pages in ((self._old, step.old), (self._new, step.new))
        )
        near = None if old and new else Anchor((self._new if old else self._old).places[step.near])
        return Change(step.how, what, old, new, near=near)

    def _on_pages(self, found: Callable[[], Change], old_line: int, new_line: int) -> Change:
        """All the lines of a page are that page."""
        change = found()
        if change.old and change.new:
            return change
        side = change.old or change.new
        assert side
        own, other, line = (
            (self._old, self._new, new_line) if change.old else (self._new, self._old, old_line)
        )
        if not change.near and other.blocks:
            block = other.blocks[min(line, len(other.blocks) - 1)]
            change = replace(change, near=other.anchors(block.page, block.start, block.end)[0])
        page = own.places.index(side.anchor.place)
        if change.count < len(own.lines[page]):
            return change
        whole = _page_side(own, page)
        return Change(
            change.how, What.PAGE, change.old and whole, change.new and whole, 1, change.near
        )


def _words(source: Source, blocks: Sequence[Block]) -> list[list[str]]:
    return [words_of(source.text_of(block)) for block in blocks]


def _joins(blocks: Sequence[Block], index: int) -> bool:
    """Whether a block can be told of in one breath with the one before it."""
    before, block = blocks[index - 1], blocks[index]
    return (before.what, before.page) == (block.what, block.page)


def _by_page(lines: Sequence[Block]) -> list[Block]:
    runs = (list(run) for _, run in groupby(lines, key=lambda line: line.page))
    return [run[0]._replace(end=run[-1].end) for run in runs]


def _edited_side(source: Source, block: Block, words: tuple[Span, ...]) -> Side:
    """Where words were only added to the other side, this one's place is its whole block."""
    spans = [(block.start + start, block.start + end) for start, end in words]
    whole = (spans[0][0], spans[-1][1]) if spans else (block.start, block.end)
    marks = [mark for span in spans[:_MOST_MARKS] for mark in source.anchors(block.page, *span)]
    anchor = source.anchors(block.page, *whole)[0]
    # Of a very long line, the part from the first difference is kept.
    text = source.text_of(block)
    skipped = max(0, whole[0] - block.start - 200) if len(text) > MOST_CHARACTERS else 0
    text = text[skipped : skipped + MOST_CHARACTERS]
    kept = ((start - skipped, min(end - skipped, len(text))) for start, end in words)
    return Side(anchor, text, tuple(span for span in kept if span[0] < span[1]), tuple(marks))


def _whole_side(source: Source, blocks: list[Block]) -> Side | None:
    if not blocks:
        return None
    block = blocks[0]._replace(end=blocks[-1].end)
    anchors = source.anchors(block.page, block.start, block.end)
    return Side(anchors[0], source.text_of(block)[:MOST_CHARACTERS], (), (*anchors[:_MOST_MARKS],))


def _page_side(source: Pages, page: int) -> Side:
    anchor = Anchor(source.places[page], source.texts[page])
    return Side(anchor, anchor.quote[:MOST_CHARACTERS], marks=(anchor,))
