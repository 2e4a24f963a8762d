from PySide6.QtCore import Qt

from engine import State

NOTED = "царь\\f + \\ft или князь\\f* пришёл"


def test_a_revision_is_shown_as_a_change_and_restored_into_the_open_chapter(with_verse):
    user = with_verse("царь пришёл")
    tab, row = user.bench.review.history, user.view.active
    for usfm in (NOTED, "слуга ушёл"):
        user.translate.chapter.put(row, usfm, None)
    user.bench.show_history()
    user.settle()
    assert [version.what for version in tab.list.rows] == ["typed", "typed", "imported"]
    assert not tab.restore.isEnabled()

    for at, usfm, state in ((1, NOTED, State.TYPED), (3, "царь пришёл", State.CONFIRMED)):
        tab.list.table.selectRow(at)
        assert "only footnotes" in tab.detail.toPlainText()
        tab.restore.click()
        user.settle()
        assert (row.document.usfm(), row.state) == (usfm, state)
        assert user.project.verse(row.ref).usfm == usfm
    assert len(tab.list.rows) == 5


def test_a_verse_is_found_by_name_and_the_logs_are_searched(with_verse):
    user = with_verse("царь пришёл")
    tab = user.bench.review.history
    user.bench.review.setCurrentWidget(tab)
    user.bench.show_workspace(user.bench.review)
    for name in ("Feedback log", "Changelog", "Revisions"):
        tab.filter.setCurrentText(name)
        user.settle()
        assert "will be listed here" in tab.list.notice.text()
    for typed, rows, said in (("mark 9:9", 0, "has no"), ("mark 1.1", 1, "")):
        tab.verse.setText(typed)
        user.qtbot.keyClick(tab.verse, Qt.Key.Key_Return)
        user.settle()
        assert len(tab.list.rows) == rows
        assert said in tab.list.notice.text()

    user.project.learnings.flag("MRK 1:1", "царь", "князь")
    user.project.learnings.flag("MRK 1:1", "пришёл", "явился")
    for name in ("Changelog", "Feedback log"):
        tab.filter.setCurrentText(name)
        user.settle()
        tab.list.search.setText("князь")
        user.wait(lambda: len(tab.list.rows) == 1)
        assert "князь" in tab.detail.toPlainText()
