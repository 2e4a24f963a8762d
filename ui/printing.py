"""Sets a reading copy as a PDF. Qt shapes the text, so every script that it shows is printed."""

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QGuiApplication,
    QPageLayout,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextOption,
)

from engine.formats.reading_copy import DRAFT_GROUND, ReadingCopy
from engine.progress import Progress, silent

_DOTS = 96
"""To the inch, so that a pixel of the style sheet is the same on every computer."""
_POINTS, _FOOT = 16, 44
_SHEET = f"""
h1 {{ font-size: 30pt; text-align: center; margin-top: 6px; margin-bottom: 6px }}
h2 {{ font-size: 24pt; text-align: center; margin-top: 26px; margin-bottom: 4px }}
h3 {{ font-size: 16pt; margin-top: 22px; margin-bottom: 4px }}
p {{ margin-top: 12px; margin-bottom: 0; line-height: 130% }}
.aside {{ font-size: 13pt; color: #444; margin-top: 4px }}
.q1, .q2, .q3, .q4 {{ margin-top: 0; text-indent: -28px }}
.q1 {{ -qt-block-indent: 2 }} .q2 {{ -qt-block-indent: 3 }}
.q3 {{ -qt-block-indent: 4 }} .q4 {{ -qt-block-indent: 5 }}
.stanza {{ margin-top: 12px }}
.number {{ font-size: 14pt; color: #555 }}
.draft {{ background-color: {DRAFT_GROUND}; text-decoration: underline }}
"""


def _document(copy: ReadingCopy, writer: QPdfWriter, page: QSizeF) -> QTextDocument:
    document, font = QTextDocument(), QFont(copy.font) if copy.font else QFont()
    font.setPointSizeF(_POINTS)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    option = document.defaultTextOption()
    option.setUseDesignMetrics(True)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    document.setDefaultTextOption(option)
    document.setUndoRedoEnabled(False)
    document.documentLayout().setPaintDevice(writer)
    document.setDefaultFont(font)
    document.setDocumentMargin(0)
    document.setIndentWidth(24)
    document.setDefaultStyleSheet(_SHEET)
    document.setHtml(copy.body)
    document.setPageSize(page)
    return document


def _keep_headings_with_text(document: QTextDocument) -> None:
    """Qt has no such rule, so headings at the foot of a page are sent to the next."""

    def page_of(block: QTextBlock) -> int:
        top = document.documentLayout().blockBoundingRect(block).top()
        return int((top + block.layout().lineAt(0).y() + 1) // document.pageSize().height())

    block, first = document.begin(), None
    while block.isValid():
        if block.blockFormat().headingLevel():
            first = first or block
        elif first:
            if page_of(first) != page_of(block) and first.position():
                format_ = first.blockFormat()
                format_.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
                QTextCursor(first).setBlockFormat(format_)
            first = None
        block = block.next()


def pdf(copy: ReadingCopy, progress: Progress = silent) -> bytes:
    """On any thread. With no window open, it needs no screen."""
    if not QGuiApplication.instance():
        QGuiApplication(["tertius", "-platform", "offscreen"])
    file = QBuffer()
    file.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(file)
    writer.setTitle(copy.title)
    writer.setCreator("Tertius")
    writer.setResolution(_DOTS)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(24, 22, 24, 14), QPageLayout.Unit.Millimeter)
    width, height = writer.width(), writer.height() - _FOOT
    document = _document(copy, writer, QSizeF(width, height))
    _keep_headings_with_text(document)
    context, palette = QAbstractTextDocumentLayout.PaintContext(), QPalette()
    palette.setColor(QPalette.ColorRole.Text, QColor("black"))
    context.palette = palette
    small = document.defaultFont()
    small.setPointSizeF(10)
    with QPainter(writer) as painter:
        for number in range(pages := document.pageCount()):
            progress("Setting pages", number, pages)
            if number:
                writer.newPage()
            painter.save()
            painter.translate(0, -number * height)
            context.clip = QRectF(0, number * height, width, height)
            document.documentLayout().draw(painter, context)
            painter.restore()
            painter.setFont(small)
            painter.setPen(QColor("#555"))
            painter.drawText(
                QRectF(0, height, width, _FOOT),
                Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom,
                f"{copy.title}  ·  {number + 1}",
            )
    return bytes(file.data().data())
