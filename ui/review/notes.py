"""The Notes tab."""

from ui.look import Look
from ui.review.tab import Tab
from ui.session import Session


class NotesTab(Tab[object]):
    def __init__(self, session: Session, look: Look) -> None:
        super().__init__("Notes", session, look, id, ())
        self.lay_out(())

    def fill(self) -> None:
        self.list.say("")

    def show_chosen(self) -> None:
        self.detail.say("")
