"""Whether the open project may use a language model, and asking before anything is sent away."""

from collections.abc import Callable

from PySide6.QtWidgets import QMessageBox, QWidget

from engine import Endpoint, Project
from ui.dialogs import messages
from ui.preferences import Preferences

_SENT = (
    "the source verse and your text of it, up to 60 of your confirmed verses, your words, "
    "corrections and learnings, and your style guide"
)


def destination(endpoint: Endpoint) -> str:
    unsafe = "" if endpoint.origin.startswith("https:") else ", without encryption"
    return f"another machine, {endpoint.origin}{unsafe}"


class ModelAccess:
    """Consent is this user's, for one project and one server. No project file can give it."""

    def __init__(
        self,
        project: Project,
        preferences: Preferences,
        remember: Callable[[], None],
        window: QWidget,
    ) -> None:
        self._project, self._preferences = project, preferences
        self._remember, self._window = remember, window

    @property
    def endpoint(self) -> Endpoint | None:
        return None if self._project.consultant.is_offline else self._preferences.endpoint

    @property
    def allowed(self) -> Endpoint | None:
        """The endpoint, if it can be used without asking."""
        endpoint, agreed = self.endpoint, self._preferences.of(self._project.path).may_send_to
        return endpoint if endpoint and (endpoint.is_local or endpoint.origin in agreed) else None

    @property
    def summary(self) -> str:
        if not (endpoint := self.endpoint):
            return "Network off" if self._project.consultant.is_offline else ""
        return "Model on this computer" if endpoint.is_local else f"Model at {endpoint.host}"

    def with_consent(
        self, then: Callable[[Endpoint], object], without: Callable[[], object] | None = None
    ) -> None:
        """`without` is what can be done with no model, at once or if the user prefers."""
        if not (endpoint := self.endpoint):
            if without:
                without()
            return
        if self.allowed:
            then(endpoint)
            return

        def agree() -> None:
            self._preferences.of(self._project.path).may_send_to.append(endpoint.origin)
            self._remember()
            then(endpoint)

        messages.tell(
            self._window,
            f"Send text from “{self._project.path.stem}” to {destination(endpoint)}?\n\n"
            f"Each request holds {_SENT}. Your key goes with it, and your team's names do not. "
            "Whoever runs that machine can read and keep it. "
            "You will not be asked again for this project.",
            choices={"Send": agree} | ({"Go On Without the Model": without} if without else {}),
            dismiss="Do Not Send",
            icon=QMessageBox.Icon.Question,
        )
