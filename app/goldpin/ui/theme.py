"""The colours that carry meaning, and the application's look."""

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

INK = QColor("#1f2430")
MUTED = QColor("#626a78")
LINE = QColor("#d9dce2")
CHROME = QColor("#f4f5f7")
PAPER = QColor("#ffffff")
DESK = QColor("#e4e6ea")  # behind pages and slides
ACCENT = QColor("#2457c5")
SELECTION = QColor(36, 87, 197, 48)
PASSED = QColor("#17753c")
FAILED = QColor("#bd2a20")
CAUTION = QColor("#8a5a00")
PIN = QColor("#e09b00")

# A widget picks a look through its `look` property.
_STYLE = """
QFrame[look="bar"] {{ background: {chrome}; border-bottom: 1px solid {line}; }}
QFrame[look="finding"] {{ background: #fff8e6; border: 1px solid #efd58f; border-radius: 5px; }}
QFrame[look="good news"] {{ background: #e5f4ea; }}
QWidget#card {{ background: {paper}; border-bottom: 1px solid {line}; }}
QScrollArea#statement, QScrollArea#statement > QWidget {{ background: {paper}; }}
QTreeWidget#files {{ background: {chrome}; border-bottom: 1px solid {line}; outline: 0; }}
QTreeWidget#files::item {{ padding: 2px 0; }}
QTreeWidget#files::item:selected {{ background: #d9e2f7; color: {ink}; }}
QTreeWidget#files::item:focus {{ border: 1px solid {accent}; }}
QTreeWidget#kinds {{ background: {paper}; border: 2px solid {line}; outline: 0; }}
QTreeWidget#kinds:focus {{ border-color: {accent}; }}
QTreeWidget#kinds::item {{ padding: 1px 0; }}
QTreeWidget[look="table"]::item {{ padding: 3px 4px; }}
QTreeWidget[look="table"]::item:selected {{ background: #d9e2f7; color: {ink}; }}
QTreeWidget[look="table"] QHeaderView::section {{ background: {paper}; color: {muted};
    border: none; border-bottom: 1px solid {line}; padding: 4px 7px; }}
QSplitter::handle {{ background: {line}; }}
QSplitter::handle:horizontal {{ width: 1px; }}
QProgressBar {{ background: {line}; border: none; border-radius: 3px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 3px; }}

QLabel[look="muted"] {{ color: {muted}; }}
QLabel[look="caution"] {{ color: {caution}; }}
QLabel[look="fault"] {{ color: {failed}; font-weight: 600; }}
QLabel[look="finished"] {{ color: {passed}; font-weight: 600; }}
QLabel[look="failure"] {{ background: {failed}; color: {paper}; padding: 6px 10px; }}
QLabel[look="statement"], QLabel[look="lead"] {{ font-size: {larger}pt; }}
QLabel[look="heading"] {{ font-size: {largest}pt; font-weight: 600; }}
QLabel[look="section"], QLabel[look="key"] {{ font-weight: 600; }}
QLabel[look="pane"] {{ color: {muted}; font-weight: 600; }}
QLabel[look="active pane"] {{ color: {accent}; font-weight: 600; text-decoration: underline; }}

QPushButton[look="quiet"] {{ color: {muted}; border: 1px solid transparent; border-radius: 4px;
    padding: 2px 6px; background: transparent; }}
QPushButton[look="quiet"]:hover, QPushButton[look="quiet"]:checked {{ color: {ink};
    background: {desk}; }}
QPushButton[look="tab"], QPushButton[look="this tab"] {{ color: {muted}; border: none;
    border-bottom: 2px solid transparent; padding: 3px 8px; background: transparent; }}
QPushButton[look="this tab"] {{ color: {ink}; font-weight: 600; border-color: {accent}; }}
QPushButton[look="tab"]:hover, QPushButton[look="tab"]:focus {{ color: {ink};
    border-color: {line}; }}
QPushButton[look="page"], QPushButton[look="this page"] {{ color: {ink}; background: {paper};
    border: 1px solid {line}; border-radius: 11px; padding: 3px 12px; }}
QPushButton[look="this page"] {{ color: {paper}; background: {accent}; border-color: {accent}; }}
QPushButton[look="page"]:hover, QPushButton[look="page"]:focus {{ border-color: {muted}; }}
QPushButton[look="step"], QPushButton[look="this step"] {{ color: {muted}; background: {paper};
    border: 1px solid {line}; border-radius: 10px; padding: 2px 5px; }}
QPushButton[look="this step"] {{ color: {paper}; background: {accent}; border-color: {accent}; }}
QPushButton[look="step"]:hover, QPushButton[look="step"]:focus {{ color: {ink};
    border-color: {muted}; }}
QPushButton[look="pass"], QPushButton[look="fail"], QPushButton[look="neither"],
QPushButton[look="large"], QPushButton[look="primary"], QLineEdit[look="large"] {{
    background: {paper}; border: 1px solid #b9bfca; border-radius: 5px; padding: 6px; }}
QPushButton[look="large"], QPushButton[look="primary"] {{ padding: 9px 16px; }}
QLineEdit[look="large"] {{ padding: 8px; }}
QPushButton[look="pass"]:hover, QPushButton[look="fail"]:hover, QPushButton[look="neither"]:hover,
QPushButton[look="large"]:hover {{ background: {chrome}; }}
QPushButton[look="pass"]:checked {{ background: {passed}; color: {paper}; border-color: {passed}; }}
QPushButton[look="fail"]:checked {{ background: {failed}; color: {paper}; border-color: {failed}; }}
QPushButton[look="neither"]:checked {{ background: {caution}; color: {paper};
    border-color: {caution}; }}
QPushButton[look="primary"] {{ background: {accent}; color: {paper}; border-color: {accent}; }}
QPushButton[look="quiet"]:focus, QPushButton[look="pass"]:focus, QPushButton[look="fail"]:focus,
QPushButton[look="neither"]:focus, QPushButton[look="large"]:focus,
QPushButton[look="primary"]:focus {{ border-color: {ink}; outline: 0; }}
"""


def apply_theme(application: QApplication) -> None:
    application.setStyle("Fusion")
    palette = QPalette(CHROME, CHROME)
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), INK),
        ((role.Base, role.HighlightedText, role.ToolTipBase), PAPER),
        ((role.Highlight, role.Link, role.Accent), ACCENT),
        ((role.PlaceholderText,), MUTED),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor("#a0a6b1"))
    application.setPalette(palette)
    size = application.font().pointSizeF()
    colours = {
        "ink": INK, "muted": MUTED, "line": LINE, "chrome": CHROME, "paper": PAPER, "desk": DESK,
        "accent": ACCENT, "passed": PASSED, "failed": FAILED, "caution": CAUTION,
    }  # fmt: skip
    names = {name: colour.name() for name, colour in colours.items()}
    application.setStyleSheet(_STYLE.format(**names, larger=size + 1.5, largest=size * 2.2))
