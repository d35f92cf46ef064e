"""Word documents built for tests."""

from io import BytesIO

import docx
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from PIL import Image
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE

NAMESPACES = nsdecls("w", "r", "m", "wp", "a", "c") + (
    ' xmlns:v="urn:schemas-microsoft-com:vml"'
    ' xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)


def elements(markup):
    return list(parse_xml(f"<w:body {NAMESPACES}>{markup}</w:body>"))


def saved(document):
    data = BytesIO()
    document.save(data)
    return data.getvalue()


def with_body(markup):
    document = docx.Document()
    document.element.body[0:0] = elements(markup)
    return document


def run(text):
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


def png(size, colour):
    data = BytesIO()
    Image.new("RGB", size, colour).save(data, "PNG")
    return data


def add_table(document, rows, style="Table Grid"):
    table = document.add_table(len(rows), len(rows[0]), style)
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    return table


def with_chart(document):
    """Adds a paragraph with a column chart in the theme's colours, 300 by 200 points."""
    data = CategoryChartData()
    data.categories = ["East", "西区"]
    data.add_series("Sales", (19.5, 21))
    xml = data.xml_bytes(XL_CHART_TYPE.COLUMN_CLUSTERED)
    part = Part(
        PackURI("/word/charts/chart1.xml"), CONTENT_TYPE.DML_CHART, xml, document.part.package
    )
    link = document.part.relate_to(part, RELATIONSHIP_TYPE.CHART)
    document.element.body[-1:-1] = elements(
        '<w:p><w:r><w:drawing><wp:inline><wp:extent cx="3810000" cy="2540000"/>'
        '<wp:docPr id="1" name="Chart"/><a:graphic>'
        '<a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/chart">'
        f'<c:chart r:id="{link}"/></a:graphicData></a:graphic></wp:inline></w:drawing></w:r></w:p>'
    )
    return document


def memo():
    """A header, five paragraphs of which P3 is empty, a table, and P6."""
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Draft only"
    document.add_heading("Budget", 1)
    document.add_paragraph("📉 Net ").add_run("total").bold = True
    document.add_paragraph()
    document.add_paragraph("Fit-out", "List Number")
    document.add_paragraph("Rent", "List Number")
    add_table(document, [["Item", "2026", "2027"], ["装修", "420", ""], ["Rent", "360", "372"]])
    document.add_paragraph("Sign it.")
    return saved(document)
