"""The History tab."""

from ui.look import Look
from ui.review.tab import Tab
from ui.session import Session


class HistoryTab(Tab[object]):
    def __init__(self, session: Session, look: Look) -> None:
        super().__init__("History", session, look, id, ())
        self.lay_out(())

    def show_verse(self, ref: object) -> None:
        """List this verse's revisions."""

    def fill(self) -> None:
        self.list.say("")

    def show_chosen(self) -> None:
        self.detail.say("")
