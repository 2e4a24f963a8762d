import pytest

from engine import BadInputError, BadReferenceError, State
from engine.index.models import ModelError
from engine.search.queries import By, Query
from engine.search.searcher import NotIndexedError, Searcher


def searching(project):
    project.finder.prepare()
    searcher = Searcher(project.finder)
    return lambda by, text, **more: searcher.search(Query(by, text, project.texts[1], **more))


def marked(text, marks):
    return [text[start:end] for start, end in marks]


def test_a_verse_finds_its_parallel_and_never_itself(sample):
    results = searching(sample)(By.MEANING, "luke 5.32")
    assert str(results.like.ref) == "LUK 5:32"
    assert "LUK 5:32" not in [str(hit.ref) for hit in results.hits]
    best = results.hits[0]
    assert (str(best.ref), best.state, best.scores.semantic) == ("MRK 2:17", State.CONFIRMED, None)
    assert "sinners" in marked(best.source, best.source_marks)


def test_words_are_found_on_either_side_and_in_pages(sample):
    search = searching(sample)
    hit = search(By.SOURCE_WORDS, "WILD honey").hits[0]
    assert (str(hit.ref), marked(hit.source, hit.source_marks)) == ("MRK 1:6", ["wild", "honey"])
    first, second = (search(By.TRANSLATION_WORDS, "jesus", start=n, count=5) for n in (0, 5))
    assert first.total == second.total > 50
    assert len({hit.ref for hit in first.hits + second.hits}) == 10
    assert marked(second.hits[0].translation, second.hits[0].translation_marks) == ["Jesús"]


def test_the_translation_is_searched_as_it_stands_without_its_notes(sample):
    search = searching(sample)
    sample.save("LUK 1:1", "ñandú \\f + \\ft avestruz\\f*")
    assert [hit.state for hit in search(By.TRANSLATION_WORDS, "nandu").hits] == [State.TYPED]
    assert not search(By.TRANSLATION_WORDS, "avestruz").hits
    sample.save("LUK 1:1", "otro")
    assert not search(By.TRANSLATION_WORDS, "nandu").hits


def test_verses_with_all_the_numbers_come_first(sample):
    hits = searching(sample)(By.STRONGS, "g3192 200 G2048").hits
    assert marked(hits[0].source, hits[0].source_marks) == ["locusts", "honey"]
    assert 1 > hits[0].scores.strongs > hits[-1].scores.strongs > 0


def test_a_hit_is_named_as_the_translation_numbers_it(make_project):
    project = make_project("\\id MAL\n\\c 3\n\\p\n\\v 19 כִּי הִנֵּה הַיּוֹם\n")
    search = searching(project)
    project.set_versification(project.texts[0], "eng")
    project.set_versification(project.texts[1], "org")
    assert [str(hit.ref) for hit in search(By.SOURCE_WORDS, "היום").hits] == ["MAL 4:1"]


def test_what_cannot_be_answered_is_explained(make_project):
    project = make_project("\\id MRK\n\\c 1\n\\p\n\\v 1 one\n")
    with pytest.raises(NotIndexedError):
        Searcher(project.finder).search(Query(By.SOURCE_WORDS, "one", project.texts[1]))
    search = searching(project)
    for by, text, error in [
        (By.STRONGS, "G1", BadInputError),
        (By.MEANING, "a storm", ModelError),
        (By.MEANING, "MRK 1:1", ModelError),
        (By.MEANING, "MRK 9:1", BadReferenceError),
    ]:
        with pytest.raises(error):
            search(by, text)
    assert not search(By.SOURCE_WORDS, " .*( ").hits
