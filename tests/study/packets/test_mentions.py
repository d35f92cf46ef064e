import io
import random
import zipfile

import docx
import openpyxl
import pptx
import pymupdf
import pytest

from goldpin.study.importing import import_sources
from goldpin.study.packets.searching import search_file
from goldpin.study.packets.telltales import telltales_of
from goldpin.study.packets.writing import write_packets
from goldpin.study.store import Store
from support.packets import dump
from support.small_study import make_study, write_folder
from support.sources import write

CLAUDE = telltales_of("claude-code + anthropic/claude-sonnet-4-6")


@pytest.mark.parametrize(
    ("system", "text", "found"),
    [
        ("Claude Sonnet 4.6", "Prepared by Anthropic's model", True),
        ("Claude Sonnet 4.6", "sonnet_report.xlsx", True),
        ("Claude Sonnet 4.6", "Claudette signed on 4.6", False),
        ("qwen3-max-10dollar-1", "由通义千问生成", True),
        ("qwen3-max-10dollar-1", "本文由Qwen3生成", True),
        ("qwen3-max-10dollar-1", "The max is 10 dollar 1", False),
        ("Gemini 3.1 Pro Preview", "A preview of the pro forma", False),
        ("terminus-2 + openai/o3", "=SUM(O3:O9)", False),
        ("terminus-2 + openai/o3", "Terminus 2 was here", True),
        ("yak-system", "The system, and a yak", False),
        ("yak-system", "made by Yak System", True),
        ("盘古", "盘古大模型", True),
        ("A", "A total of 3", False),
        ("Model A", "the model a bank uses", False),
        ("baseline", "the baseline case", False),
    ],
)
def test_a_name_or_an_obvious_part_of_it_is_found_and_common_words_are_not(system, text, found):
    assert bool(telltales_of(system).find(text)) == found


def saved(document):
    document.save(data := io.BytesIO())
    return data.getvalue()


def places(name, data):
    return [(hit.place, hit.where) for hit in search_file(name, data, CLAUDE)]


def test_in_a_workbook():
    book = openpyxl.Workbook()
    book.active["B2"] = "Built by Claude"
    book.active["C3"] = 1
    book.active["C3"].comment = openpyxl.comments.Comment("Ask Anthropic", "me")
    book.create_sheet("Sonnet notes")
    book.properties.creator = "claude"
    assert set(places("m.xlsx", saved(book))) == {
        ("Sheet!B2", "the text"),
        ("Sheet!C3", "a comment"),
        ("", "the document's properties"),
        ("", "the name of a sheet or a range"),
    }


def test_in_a_word_file_even_across_runs():
    memo = docx.Document()
    memo.add_paragraph("Summary")
    memo.add_paragraph("By Cla").add_run("ude").bold = True
    memo.sections[0].footer.paragraphs[0].text = "Anthropic"
    memo.add_comment(memo.paragraphs[0].runs, "Fine", author="Claude")
    assert set(places("m.docx", saved(memo))) == {
        ("P2", "the text"),
        ("", "a footer"),
        ("", "a comment"),
    }


def test_in_a_speakers_notes():
    deck = pptx.Presentation()
    deck.slides.add_slide(deck.slide_layouts[5]).notes_slide.notes_text_frame.text = "I am Claude"
    assert places("d.pptx", saved(deck)) == [("slide=1", "the speaker's notes")]


def test_in_a_pdf():
    with pymupdf.open() as file:
        file.new_page().add_text_annot((9, 9), "claude was here")
        file.new_page().insert_text((72, 72), "Written by Claude")
        file.set_metadata({"producer": "Anthropic"})
        data = file.tobytes(deflate=True)
    assert set(places("r.pdf", data)) == {
        ("page=1", "a comment"),
        ("page=2", "the text"),
        ("", "the document's properties"),
    }


def test_in_a_zip_and_not_in_noise():
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("src/main.py", "# Generated with Claude Code")
    assert places("code.zip", data.getvalue()) == [("", "the zipped part src/main.py")]
    noise = random.Random(1).randbytes(200_000) + b"\xffglm\xff"
    assert search_file("photo.png", noise, telltales_of("GLM-4.7")) == []


def mentions(study, tmp_path):
    with Store.open(study) as store:
        report = write_packets(store, tmp_path / "a.goldpin", ["Ann"], preview=True)
    return [(m.system, m.location, m.where, len(m.submission_ids)) for m in report.mentions]


def test_the_lead_is_told_of_a_files_own_system_and_a_preview_changes_nothing(tmp_path):
    study = make_study(tmp_path, files={"zebra.txt": b"Total\n" + b"By Zebra\n" * 9})
    before = dump(study)
    assert mentions(study, tmp_path) == [
        ("zebra-system", "zebra.txt", "the file's name", 1),
        ("zebra-system", "zebra.txt#L2", "the text", 1),
        ("zebra-system", "zebra.txt#L3", "the text", 1),
        ("zebra-system", "zebra.txt#L4", "the text, and 6 more places", 1),
    ]
    assert dump(study) == before
    assert not (tmp_path / "a.goldpin").exists()


def test_a_word_of_the_task_is_no_alarm_but_a_whole_name_in_a_brief_or_input_is(tmp_path):
    source = write_folder(tmp_path, files={"note.txt": b"The zebra enclosure costs 9."})
    write(source / "Refinancing" / "brief.md", "Cost the zebra enclosure, yak-system.")
    write(source / "Refinancing" / "inputs" / "log.txt", "zebra\nZebra System ran")
    import_sources(study := tmp_path / "s.goldpin", [source])
    assert mentions(study, tmp_path) == [
        ("yak-system", "", "the brief", 0),
        ("zebra-system", "inputs/log.txt#L2", "the text", 0),
    ]
