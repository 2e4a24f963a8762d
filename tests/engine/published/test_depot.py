import pytest

from engine import BadInputError, NetworkError
from engine.published import catalogue
from engine.published.depot import Depot
from tests.published import Publisher


@pytest.fixture
def publisher():
    with Publisher() as publisher:
        yield publisher


@pytest.fixture
def depot(tmp_path):
    return Depot(tmp_path / "depot")


@pytest.mark.parametrize(
    ("served", "cause"),
    [("<html>Sign in</html>", "not the published"), ("x" * 10**6, "not the"), (None, "404")],
    ids=["other", "too long", "gone"],
)
def test_a_wrong_answer_is_not_kept_and_only_it_is_asked_again(publisher, depot, served, cause):
    true = publisher.files.pop("/same.xml")
    publisher.files |= {"/same.xml": served} if served else {}
    with pytest.raises(NetworkError, match=cause):
        depot.download(publisher.works)
    assert sorted(p.name for p in depot.folder.glob("*/*")) == ["glosses.xml", "mark.usfm"]
    publisher.files["/same.xml"], publisher.asked = true, []
    depot.download(publisher.works)
    assert (publisher.asked, depot.lacking(publisher.works)) == (["/same.xml"], [])


def test_cancelling_does_not_wait_for_a_silent_server(publisher, depot):
    publisher.answering.clear()

    def cancel(*_):
        if publisher.asked:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        depot.download(publisher.works, cancel)
    assert not depot.folder.exists()


def test_files_travel_by_folder_with_their_credit_and_are_verified(publisher, depot, tmp_path):
    works, stick, other = publisher.works, tmp_path / "stick", Depot(tmp_path / "other")
    depot.download(works)
    depot.save_to(stick, works)
    assert "CC BY 4.0" in (stick / "mark/CREDIT.xml").read_text()
    (stick / "mark/mark.usfm").rename(stick / "renamed")
    true = (stick / "same/same.xml").read_bytes()
    (stick / "same/same.xml").write_bytes(true.replace(b"19", b"18"))
    with pytest.raises(BadInputError, match=r"no true copy of same\.xml"):
        other.take_from(stick, works)
    (stick / "same/same.xml").write_bytes(true)
    other.take_from(stick, works)
    assert other.lacking(works) == []


def test_every_pin_is_that_of_a_published_file(data, depot):
    depot.take_from(data / "sources", catalogue.works())
    assert len(list(depot.folder.glob("*/*"))) == 44
