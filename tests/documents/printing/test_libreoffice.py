import socket
from io import BytesIO

import docx
import pymupdf
import pytest
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from PIL import Image

from goldpin.documents.printing import libreoffice
from goldpin.documents.reading import read_complete
from goldpin.model.errors import InputError
from support.pages import image_bytes

installed = pytest.mark.skipif(not libreoffice.find_program(), reason="LibreOffice is absent")


def with_linked_pictures(*addresses):
    file = docx.Document()
    for address in addresses:
        shape = file.add_picture(BytesIO(image_bytes(Image.new("RGB", (90, 90)))))
        blip = shape._inline.xpath(".//a:blip")[0]
        del blip.attrib[qn("r:embed")]
        blip.set(qn("r:link"), file.part.relate_to(address, RELATIONSHIP_TYPE.IMAGE, True))
    file.save(data := BytesIO())
    return data.getvalue()


def has_red(page):
    return any(r > 240 and g < 20 for r, g, _ in page.get_pixmap().color_count(colors=True))


def as_web_page(*addresses):
    pictures = "".join(f'<img src="{address}">' for address in addresses)
    return f"<!DOCTYPE html><html><body><p>Memo</p>{pictures}</body></html>".encode()


@installed
@pytest.mark.parametrize(("suffix", "make"), [("docx", with_linked_pictures), ("doc", as_web_page)])
def test_links_are_not_followed(tmp_path, suffix, make):
    (private := tmp_path / "private.png").write_bytes(
        image_bytes(Image.new("RGB", (77, 55), "red"))
    )
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/a.png"
        printed = libreoffice.to_pdf(suffix, make(private.as_uri(), address))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    with pymupdf.open(stream=printed) as file:
        assert not has_red(file[0])


@installed
def test_rtf_is_read_and_has_no_places():
    document = read_complete("a.rtf", rb"{\rtf1\ansi Capex is \b 4,249.2\b0\par}")
    assert [(each.place, each.text) for each in document.passages()] == [("", "Capex is 4,249.2")]
    with pytest.raises(InputError, match="no fixed places"):
        document.passages("page=1")


@installed
def test_a_slow_conversion_is_stopped():
    with pytest.raises(InputError, match="took too long"):
        libreoffice.to_pdf("rtf", rb"{\rtf1 Slow}", time_limit=0.01)


def test_without_it_the_file_says_what_would_help(monkeypatch):
    monkeypatch.setattr(libreoffice, "find_program", lambda: None)
    assert "where LibreOffice is installed" in read_complete("a.ppt", b"old").reason


def test_it_is_found_where_windows_installs_it(monkeypatch, tmp_path):
    (folder := tmp_path / "LibreOffice" / "program").mkdir(parents=True)
    for name in ("soffice", "soffice.exe"):
        (folder / name).touch(0o755)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("PROGRAMFILES", str(tmp_path))
    assert libreoffice.find_program().parent == folder


@installed
def test_a_linked_section_keeps_its_stored_text(tmp_path):
    (private := tmp_path / "private.txt").write_text("Private")
    spaces = "urn:oasis:names:tc:opendocument:xmlns"
    flat = (
        f'<?xml version="1.0"?><office:document xmlns:office="{spaces}:office:1.0" '
        f'xmlns:text="{spaces}:text:1.0" xmlns:xlink="http://www.w3.org/1999/xlink" '
        'office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.text">'
        '<office:body><office:text><text:section text:name="a">'
        f'<text:section-source xlink:href="{private.as_uri()}" text:filter-name="Text"/>'
        "<text:p>Stored</text:p></text:section></office:text></office:body></office:document>"
    )
    assert read_complete("a.odt", flat.encode()).text == "Stored"
