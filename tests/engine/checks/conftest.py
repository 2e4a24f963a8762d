import pytest


def usfm(*verses):
    return "\\id MRK\n\\c 1\n\\p\n" + "".join(f"\\v {n} {v}\n" for n, v in enumerate(verses, 1))


@pytest.fixture
def tiny(make_project):
    """A project of these verses. The source's are plain words, unless they are given."""

    def make(*verses, source=()):
        return make_project(usfm(*(source or ["Some words."] * len(verses))), usfm(*verses))

    return make


@pytest.fixture
def found(tiny):
    def check(*verses, source=()):
        return [(one.ref[6:], one.check) for one in tiny(*verses, source=source).check()]

    return check
