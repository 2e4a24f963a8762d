"""Shows a thread of notes, and asks for a note to be written."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from engine.review.notes import PlacedThread, Thread
from engine.text.direction import is_right_to_left
from ui.dialogs.form import Form
from ui.review.tab import when
from ui.session import Session
from ui.suggestions.passages import Passages
from ui.theme import Theme
from ui.widgets import label

_QUOTED = 200


def isolated(text: str) -> str:
    """So that text in either direction leaves the sentence around it in order."""
    return f"\u2068{text}\u2069"


def tint(theme: Theme) -> str:
    """Behind noted words. It is translucent, so that other marks on them still show."""
    return f"#38{theme.accent[1:]}"


def prose(box: Passages, text: str) -> None:
    for line in text.splitlines():
        backward = is_right_to_left(line)
        box.block(2, Qt.LayoutDirection.RightToLeft if backward else Qt.LayoutDirection.LeftToRight)
        box.add(line, box.look.theme.text)


def show_thread(box: Passages, placed: PlacedThread) -> None:
    thread, theme = placed.thread, box.look.theme
    box.caption("Resolved note on " if thread.resolved else "Note on ", 16)
    if thread.wording:
        box.add(isolated(thread.wording), theme.text, box.look.target)
    else:
        box.add("the whole verse", theme.muted)
    if placed.words_are_gone:
        box.block(2)
        box.add("These words are no longer in the verse.", theme.danger)
    elif placed.span and (now := placed.text[slice(*placed.span)]) != thread.wording:
        box.caption("Now ", 2)
        box.add(isolated(now), theme.text, box.look.target)
    for message in thread.messages:
        did = "" if message.text else f" {message.kind} this"
        box.block(6)
        box.add(f"{isolated(message.author)}{did} · {when(message.created_at)}", theme.faint)
        prose(box, message.text)


class _NoteEdit(QPlainTextEdit):
    entered = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.entered.emit()
        else:
            super().keyPressEvent(event)


class NoteForm(Form):
    """`store` is given the note, off the interface thread. If it fails, the note stays here."""

    def __init__(
        self,
        title: str,
        about: str,
        action: str,
        store: Callable[[str], object],
        session: Session,
        parent: QWidget,
    ) -> None:
        def read() -> Callable[[], object]:
            text = self.note.toPlainText()
            return lambda: store(text)

        super().__init__(title, about, read, parent, lane=session.store, action=action)
        self.note = _NoteEdit(tabChangesFocus=True)
        self.note.setAccessibleName("Note")
        self.note.setFixedHeight(6 * self.fontMetrics().lineSpacing())
        self.note.entered.connect(self.accept)
        self.fields.addRow(self.note)
        self.fields.addRow(label("Shift+Enter starts a new line.", "muted"))
        self.decided.connect(session.reviewed)
        self.note.setFocus()


def _quoted(text: str) -> str:
    return f"“{isolated(text[:_QUOTED] + '…' * (len(text) > _QUOTED))}”"


def place_of(ref: object, wording: str) -> str:
    return f"{_quoted(wording.strip())} in {ref}" if wording.strip() else f"all of {ref}"


def ask_note(
    session: Session, parent: QWidget, ref: str, text: str, span: tuple[int, int] | None
) -> None:
    """On `span` of the verse's plain `text`, or else on the verse."""
    notes = session.project.review.notes
    about = f"A note on {place_of(ref, text[slice(*span)] if span else '')}."
    NoteForm(
        "Add a note", about, "Add", lambda note: notes.add(ref, note, span, text), session, parent
    ).open()


def ask_reply(session: Session, parent: QWidget, thread: Thread) -> None:
    notes = session.project.review.notes
    last = next(message for message in reversed(thread.messages) if message.text)
    about = f"{isolated(last.author)} wrote: {_quoted(last.text)}"
    NoteForm(
        "Reply", about, "Reply", lambda note: notes.reply(thread.id, note), session, parent
    ).open()


def turn_over(session: Session, thread: Thread) -> None:
    """Resolve an open thread, or reopen a resolved one."""
    session.decide(lambda: session.project.review.notes.resolve(thread.id, not thread.resolved))
