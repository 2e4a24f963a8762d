"""The menu bar and its keys. None uses Ctrl+Alt, which is AltGr on many keyboards."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from ui.editor.markers import CHARACTER_STYLES, LINE_STYLES
from ui.polish.command import polish
from ui.widgets import menu_text
from ui.workbench import Workbench

if TYPE_CHECKING:
    from ui.window import MainWindow

_Keys = QKeySequence.StandardKey
KEYS = """Tab\ttake the next grey word
Enter\tconfirm the verse and move on
Ctrl+D\tinsert the draft
Ctrl+Shift+D\tdraft the chapter's empty verses
Ctrl+Shift+M, Ctrl+Shift+I\task a language model; insert the second draft
Shift+Enter\tstart a new line of poetry
Ctrl+Shift+F\tadd or edit a footnote
Ctrl+G\tgo to a reference
Ctrl+H\tfind and replace
Ctrl+Shift+S\tSend/Receive
Ctrl+L, Ctrl+Shift+L\tflag a wording in the verse, or in the draft
Ctrl+.\tfix the wording that is underlined
Ctrl+K\task for an exception to a block
F7, Ctrl+Shift+X\tcheck the book; dismiss the finding under the verse
Ctrl+M\tadd a note
Ctrl+J, Ctrl+Shift+J\tpolish the verse, or the chapter
Ctrl+Shift+H\tthe verse's history
Ctrl+Enter, Ctrl+B\tin Review: approve the verse, or send it back
Ctrl+T, Ctrl+P, Ctrl+R, Ctrl+F\tTranslate, Patterns, Review, Search
Ctrl+Shift+B\tthe Dashboard
Alt+Up, Alt+Down\tthe verse before or after
Ctrl+PgUp, Ctrl+PgDn\tthe chapter before or after"""


def _restyle(name: str, bench: Workbench) -> None:
    bench.translate.view.editor.restyle(name)


def _break_line(name: str, bench: Workbench) -> None:
    bench.translate.view.editor.break_line(name)


def _polish(bench: Workbench, *, chapter: bool) -> None:
    polish(bench.translate, bench.session, chapter=chapter)


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._need_project: list[QAction] = []
        bar = window.menuBar()
        self._file(bar.addMenu("&File"))
        self._edit(bar.addMenu("&Edit"))
        self._verse(bar.addMenu("&Verse"))
        self._go(bar.addMenu("&Go"))
        self._people = bar.addMenu("&People")
        self._people.aboutToShow.connect(self._list_people)
        self._need_project.append(self._people.menuAction())
        window.status.person.setMenu(self._people)
        menu = bar.addMenu("&Help")
        self._add(menu, "&Keys", window.show_keys, _Keys.HelpContents)
        self._add(menu, "&About Tertius", window.show_about)

    def enable(self, has_project: bool) -> None:
        for action in self._need_project:
            action.setEnabled(has_project)

    @staticmethod
    def _add(menu: QMenu, title: str, act: Callable[[], object], keys: str | _Keys = "") -> QAction:
        action = menu.addAction(title)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: act())
        return action

    def _on_project(
        self, menu: QMenu, title: str, act: Callable[[Workbench], object], keys: str | _Keys = ""
    ) -> None:
        window = self._window
        self._need_project.append(
            self._add(menu, title, lambda: window.bench and act(window.bench), keys)
        )

    def _on_verse(
        self, menu: QMenu, title: str, act: Callable[[Workbench], object], keys: str | _Keys = ""
    ) -> None:
        """From another workspace it only shows the verse: nothing is changed out of sight."""
        self._on_project(
            menu,
            title,
            lambda bench: (
                act(bench)
                if bench.translate.isVisible() and bench.translate.isEnabled()
                else bench.show_workspace(bench.translate)
            ),
            keys,
        )

    def _list_people(self) -> None:
        menu, window = self._people, self._window
        menu.clear()
        for name, role in window.bench.project.people.roles.items() if window.bench else ():
            action = self._add(
                menu, menu_text(f"Work as {name}, {role}"), partial(window.work_as, name)
            )
            action.setCheckable(True)
            action.setChecked(bool(window.bench and name == window.bench.project.author))
        menu.addSeparator()
        self._add(menu, "&List the Team…", window.ask_people)

    def _file(self, menu: QMenu) -> None:
        window, add = self._window, self._on_project
        self._add(menu, "&New Project…", window.ask_new, _Keys.New)
        self._add(menu, "&Open…", window.ask_open, _Keys.Open)
        self._add(menu, "&Join a Team…", window.ask_join)
        add(menu, "&Close Project", lambda _: window.close_project(), "Ctrl+W")
        menu.addSeparator()
        add(menu, "Sen&d/Receive…", lambda bench: bench.team.send_and_receive(), "Ctrl+Shift+S")
        add(menu, "Compare Two &Versions…", lambda bench: bench.team.compare())
        menu.addSeparator()
        add(menu, "&Import Books…", Workbench.ask_import)
        add(menu, "&Get Source Texts…", Workbench.ask_source_texts)
        add(menu, "&Export…", Workbench.ask_export, "Ctrl+E")
        add(menu, "&Restore a Backup…", lambda bench: window.ask_restore(bench.project.path))
        menu.addSeparator()
        self._add(menu, "&Settings…", window.ask_settings, "Ctrl+,")
        add(menu, "&Language Model…", lambda _: window.ask_model_settings())
        self._add(menu, "&Quit", window.close, "Ctrl+Q")

    def _edit(self, menu: QMenu) -> None:
        add = self._on_verse
        add(menu, "&Undo", lambda bench: bench.translate.view.editor.undo(), _Keys.Undo)
        add(menu, "&Redo", lambda bench: bench.translate.view.editor.redo(), _Keys.Redo)
        self._on_project(menu, "Find and Re&place…", Workbench.ask_replace, "Ctrl+H")
        menu.addSeparator()
        add(
            menu,
            "&Footnote…",
            lambda bench: bench.translate.view.editor.edit_note(),
            "Ctrl+Shift+F",
        )
        styles, lines = menu.addMenu("Character &Style"), menu.addMenu("&Line Break")
        for name, title in (CHARACTER_STYLES | {"": "None"}).items():
            add(styles, title, partial(_restyle, name))
        for name, title in LINE_STYLES.items():
            add(lines, f"{title} ({name})", partial(_break_line, name))
        menu.addSeparator()
        self.completing = menu.addAction("Offer &Grey Words While Typing")
        self.completing.setCheckable(True)
        self.completing.setChecked(self._window.preferences.completing)
        self.completing.toggled.connect(self._window.set_completing)
        glossing = menu.addAction("Show Gl&osses Under Source Words")
        glossing.setCheckable(True)
        glossing.setChecked(self._window.preferences.glossing)
        glossing.toggled.connect(self._set_glossing)

    def _set_glossing(self, glossing: bool) -> None:
        self._window.preferences.glossing = glossing
        if self._window.bench:
            self._window.bench.helps.gloss()

    def _verse(self, menu: QMenu) -> None:
        add = self._on_verse
        add(menu, "&Confirm\tEnter", lambda bench: bench.translate.chapter.confirm())
        add(
            menu,
            "&Insert the Draft",
            lambda bench: bench.translate.model_adviser.insert_leading(),
            "Ctrl+D",
        )
        add(menu, "&Discard the Draft", lambda bench: bench.translate.adviser.discard())
        model = menu.addMenu("Language &Model")
        add(model, "&Ask for a Draft", self._ask_model, "Ctrl+Shift+M")
        add(
            model,
            "&Insert the Second Draft",
            lambda bench: bench.translate.model_adviser.insert_leading(other=True),
            "Ctrl+Shift+I",
        )
        add(model, "&Cancel the Request", lambda bench: bench.translate.model_adviser.cancel())
        add(model, "Show the &Prompt", lambda bench: bench.translate.model_adviser.show_prompt())
        menu.addSeparator()
        add(menu, "&Flag a Wording…", lambda bench: bench.watch.flag(), "Ctrl+L")
        add(menu, "F&lag in the Draft…", lambda bench: bench.watch.flag_draft(), "Ctrl+Shift+L")
        add(menu, "Fi&x the Wording", lambda bench: bench.watch.fix(), "Ctrl+.")
        add(menu, "Ask for an &Exception…", lambda bench: bench.watch.ask_exception(), "Ctrl+K")
        add(
            menu, "Dismiss the Findin&g", lambda bench: bench.watch.checks.dismiss(), "Ctrl+Shift+X"
        )
        add(menu, "Check the Boo&k", Workbench.show_checks, "F7")
        menu.addSeparator()
        add(menu, "Add a &Note…", lambda bench: bench.margin.add_note(), "Ctrl+M")
        add(menu, "Show Its Histor&y", Workbench.show_history, "Ctrl+Shift+H")
        add(menu, "&Polish the Verse…", partial(_polish, chapter=False), "Ctrl+J")
        add(menu, "Polish the Ch&apter…", partial(_polish, chapter=True), "Ctrl+Shift+J")
        menu.addSeparator()
        add(
            menu,
            "Draft the C&hapter",
            lambda bench: bench.translate.navigator.draft_button.click(),
            "Ctrl+Shift+D",
        )
        add(
            menu,
            "&Remove the Chapter's Untouched Drafts",
            lambda bench: bench.translate.adviser.remove_drafts(),
        )

    def _ask_model(self, bench: Workbench) -> None:
        if bench.session.access.endpoint:
            bench.translate.model_adviser.ask()
        else:
            self._window.ask_model_settings()

    def _go(self, menu: QMenu) -> None:
        add = self._on_verse
        add(
            menu,
            "To a &Reference",
            lambda bench: bench.translate.navigator.go_to.setFocus(),
            "Ctrl+G",
        )
        self._on_project(menu, "&Translate", lambda b: b.show_workspace(b.translate), "Ctrl+T")
        self._on_project(menu, "P&atterns", lambda b: b.show_workspace(b.patterns), "Ctrl+P")
        self._on_project(menu, "Re&view", lambda b: b.show_workspace(b.review), "Ctrl+R")
        self._on_project(menu, "&Search", lambda b: b.show_workspace(b.search), _Keys.Find)
        self._on_project(
            menu, "&Dashboard", lambda b: b.show_workspace(b.dashboard), "Ctrl+Shift+B"
        )
        add(menu, "&Next Verse", lambda bench: bench.translate.chapter.step(1), "Alt+Down")
        add(menu, "&Previous Verse", lambda bench: bench.translate.chapter.step(-1), "Alt+Up")
        add(menu, "Next &Chapter", lambda bench: bench.translate.turn_to_work(1), "Ctrl+PgDown")
        add(menu, "Previous C&hapter", lambda bench: bench.translate.turn_to_work(-1), "Ctrl+PgUp")
