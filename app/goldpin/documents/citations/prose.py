"""Looks a mention up in a file of lines, paragraphs, pages or slides."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from goldpin.documents.citations import outline
from goldpin.documents.citations.claims import Claim, Force
from goldpin.documents.citations.mentions import Mention
from goldpin.documents.citations.model import Sighting, Status, excerpt
from goldpin.documents.citations.spellings import LAST, Part, Spot
from goldpin.documents.citations.words import Likeness, Words
from goldpin.documents.paged import PagedDocument
from goldpin.documents.text import FlowDocument, TextDocument
from goldpin.documents.word.document import WordDocument
from goldpin.model.errors import InputError
from goldpin.model.places import Anchor, Lines

Prose = FlowDocument | PagedDocument

_words = lru_cache(maxsize=256)(Words)
_LINK_TARGET = re.compile(r"(?<=\])\([^()\s]{1,300}\)")


def sight(document: Prose, mention: Mention) -> Sighting:
    places, place = _locate(document, mention.spot)
    claim = mention.claim
    if not claim or claim.is_vague or claim.words == "" or place.status is Status.MISSING:
        return place
    if claim.words:
        return _sight_words(document, places, place, claim)
    held = [_words(document.text_at(each)) for each in places or outline.everywhere(document)]
    telling = all(figure.is_telling for figure in claim.figures)
    if telling and all(any(words.holds(figure) for words in held) for figure in claim.figures):
        return Sighting(Status.CONFIRMED, "The figure is there.", place.anchor)
    if telling and claim.force is Force.FIRM:
        return Sighting(Status.AMBIGUOUS, "The figure is not written there.", place.anchor)
    return place


def _locate(document: Prose, spot: Spot) -> tuple[Sequence[str], Sighting]:
    """The places that a quote must be in, or none where it may be anywhere in the file."""
    part = spot.part
    if part in (Part.FILE, Part.QUOTE):
        return [], Sighting(Status.FOUND, "The file exists.", Anchor())
    if isinstance(document, PagedDocument) and part in (Part.PAGES, Part.SLIDES) and not spot.name:
        word = document.numbering.word
        numbers, trouble = _within(spot, document.page_count, word)
        places = [document.place_of(number - 1) for number in numbers]
        return places, _place(
            places, f"The {word} exists.", trouble, document.place_of(spot.first - 1)
        )
    if isinstance(document, TextDocument) and part in (Part.LINES, Part.ROWS_OR_LINES):
        count = len(document.line_starts) - document.text.endswith("\n")
        numbers, trouble = _within(spot, count, "line")
        places = [str(Lines(numbers[0], numbers[-1]))] if numbers else []
        return places, _place(
            places, _reads(document, places), trouble, str(Lines(spot.first, spot.last))
        )
    if isinstance(document, WordDocument) and part is Part.WORD_PLACE:
        try:
            return [spot.name], _place([spot.name], _reads(document, [spot.name]))
        except InputError as error:
            return [], Sighting(Status.MISSING, str(error), lacks=spot.name)
    if isinstance(document, WordDocument) and part is Part.PAGES:
        if spot.first == spot.last == 1:
            return [], Sighting(Status.FOUND, "The document starts here.", Anchor())
        detail = "A Word file has no fixed pages."
        return [], Sighting(Status.AMBIGUOUS, detail, Anchor())
    if not (places := outline.places_of(document, spot)):
        detail = "Goldpin cannot tell where in the file that is."
        return [], Sighting(Status.AMBIGUOUS, detail, Anchor(), empty=True)
    if len(places) > 1:
        detail = f"It may be {' or '.join(places[:3])}."
        return [], Sighting(Status.AMBIGUOUS, detail, Anchor(places[0]))
    return places if part is Part.SLIDES else [], _place(places, _reads(document, places))


def _within(spot: Spot, count: int, word: str) -> tuple[range, str]:
    first, last = (count, count) if spot.first == LAST else (spot.first, spot.last)
    trouble = f"The file ends at {word} {count}." if last > count else ""
    return range(first, min(last, count) + 1), trouble


def _place(places: Sequence[str], detail: str, trouble: str = "", cited: str = "") -> Sighting:
    if not places:
        return Sighting(Status.MISSING, trouble, lacks=cited)
    status = Status.AMBIGUOUS if trouble else Status.FOUND
    return Sighting(status, trouble or detail, Anchor(places[0]))


def _reads(document: Prose, places: Sequence[str]) -> str:
    text = excerpt(document.text_at(places[0])) if places else ""
    return f"It reads “{text}”." if text else "There is no text there."


def _sight_words(document: Prose, places: Sequence[str], place: Sighting, claim: Claim) -> Sighting:
    quote, everywhere = claim.words or "", outline.everywhere(document)
    for anchor in _anchors_of(quote, document, places or everywhere):
        detail = "The quoted words are there." if places else "The quoted words are in the file."
        return Sighting(Status.CONFIRMED, detail, anchor)
    if claim.force is Force.ASIDE:
        return place
    # Printed page numbers, and ways of counting lines and paragraphs, differ from the file's own.
    for anchor in _anchors_of(quote, document, everywhere if places else ()):
        detail = f"The quoted words are at {anchor.place or 'another place'} instead."
        return Sighting(Status.AMBIGUOUS, detail, anchor)
    text = "\n".join(map(document.text_at, places or everywhere))
    likeness = _words(text).likeness(quote)
    if likeness is Likeness.OTHER_FIGURES:
        status, detail = claim.force.if_wrong, "Such words are there, but with other figures."
    elif likeness is Likeness.ALIKE:
        status, detail = Status.AMBIGUOUS, "Similar words are there, but not these."
    elif outline.has_pictures(document, places or everywhere):
        status, detail = Status.AMBIGUOUS, "The words are not in the text; a picture may have them."
    elif likeness is Likeness.TRANSLATED:
        status, detail = Status.AMBIGUOUS, "The words are not there, but may be a translation."
    else:
        status, detail = claim.force.if_wrong, "The quoted words are nowhere in the file."
    return Sighting(status, detail, place.anchor)


def _anchors_of(quote: str, document: Prose, places: Iterable[str]) -> Iterator[Anchor]:
    for place in places:
        text = document.text_at(place)
        rendered = _LINK_TARGET.sub(lambda target: " " * len(target[0]), text)
        if span := _words(text).find(quote) or _words(rendered).find(quote):
            if isinstance(document, FlowDocument) and not place:
                yield from document.anchors([span])[:1]
            else:
                yield Anchor(place, text[slice(*span)], *span)
