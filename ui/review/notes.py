"""The Notes tab: every thread in the project."""

from operator import attrgetter

from engine import Project
from engine.review.notes import PlacedThread, one_line
from engine.scripture.references import Ref
from ui.listing import TARGET, Column
from ui.look import Look
from ui.review import threads
from ui.review.tab import Tab, verse_column, when
from ui.session import Session
from ui.suggestions.pane import spoken
from ui.widgets import STRETCH, across, button

_HOW = "To write one, select words in Translate and press Ctrl+M."
_FILTERS = {
    "Open": ((False,), f"No note is open. {_HOW}"),
    "Resolved": ((True,), "Notes that have been resolved will be listed here."),
    "All": ((False, True), f"Notes on verses and their words will be listed here. {_HOW}"),
}


def _conversation(row: PlacedThread) -> str:
    return one_line(" — ".join(filter(None, (message.text for message in row.thread.messages))))


def _words(row: PlacedThread) -> str:
    return "(gone) " * row.words_are_gone + threads.isolated(row.thread.wording)


_COLUMNS = (
    verse_column(attrgetter("thread.ref")),
    Column("Words", _words, 18, side=TARGET, ink=lambda row: "faint" * row.words_are_gone),
    Column("Note", lambda row: "✓ " * row.thread.resolved + _conversation(row)),
    Column("By", lambda row: row.thread.messages[0].author, 10),
    Column("Latest", lambda row: when(row.thread.messages[-1].created_at), 15),
)


class NotesTab(Tab[PlacedThread]):
    def __init__(self, session: Session, look: Look) -> None:
        super().__init__("Notes", session, look, lambda row: row.thread.id, list(_FILTERS))
        self.reply = button("Reply…", self._reply, "primary", "Enter")
        self.resolve = button("Resolve", self._turn_over)
        self.list.opened.connect(self._reply)
        self.lay_out((), across(self.reply, self.resolve, STRETCH))

    @staticmethod
    def waiting(project: Project) -> int:
        return project.review.notes.count_open()

    def fill(self) -> None:
        (wanted, empty), notes = _FILTERS[self.filter.currentText()], self.project.review.notes
        self.load(
            _COLUMNS,
            lambda: [row for row in reversed(notes.placed()) if row.thread.resolved in wanted],
            empty,
        )

    def show_chosen(self) -> None:
        row, box = self.list.chosen, self.detail
        self.reply.setEnabled(bool(row))
        self.resolve.setEnabled(bool(row))
        self.resolve.setText("Reopen" if row and row.thread.resolved else "Resolve")
        if not row:
            box.say("The chosen note will be shown here, with its verse and its replies.")
            return
        box.begin()
        box.block(0)
        box.add(spoken(Ref.parse(row.thread.ref)), self.look.theme.accent, link=row.thread.ref)
        look, marks = self.look, [row.span] if row.span else []
        box.block(3, look.target.direction(row.text))
        box.add(row.text, look.theme.text, look.target, "", marks, threads.tint(look.theme))
        threads.show_thread(box, row)
        if row.thread.written_on not in ("", row.text):
            box.caption("The verse has changed since the note was written", 18)
            box.changed_text(row.thread.written_on, row.text)
        box.end()

    def _reply(self) -> None:
        if row := self.list.chosen:
            threads.ask_reply(self.session, self, row.thread)

    def _turn_over(self) -> None:
        if row := self.list.chosen:
            threads.turn_over(self.session, row.thread)
