"""Verse text as we read it, against the USFM committee's parser and its test cases."""

from collections import defaultdict
from xml.etree import ElementTree

import pytest
import usfmtc
from usfmtc.usfmparser import Grammar

from engine.errors import BadInputError
from engine.formats.discovery import find_books
from engine.formats.usfm_inline import parse, plain, read, serialize


def ours(path):
    book, verses = find_books([path]).files[0].book, defaultdict(list)
    for unit in (unit for unit in book.units if not unit.ref.heading):
        usfm = book.content(unit)
        assert serialize(parse(usfm)) == usfm
        verses[f"{unit.ref.chapter}:{unit.ref.number}"] += plain(usfm).split()
    return verses


def theirs(usx):
    """The words in each verse's paragraphs, less notes, figures, sidebars and inline references."""
    verses, chapter, verse = defaultdict(str), None, None

    def walk(element, in_text):
        nonlocal chapter, verse
        tag, style, number = element.tag, element.get("style"), element.get("number")
        if tag in ("note", "figure", "sidebar") or style == "rq":
            return
        if tag == "chapter" and number:
            chapter, verse = number, None
        elif tag == "verse" and number:
            verse = f"{chapter}:{number}"
        elif tag == "para":
            in_text = Grammar.marker_categories.get(style) in ("versepara", "list")
            in_text = in_text or element.find("verse[@number]") is not None
        verses[verse] += " " * (tag in ("para", "cell", "optbreak"))
        verses[verse] += (element.text or "") * in_text
        for child in element:
            walk(child, in_text)
            verses[verse] += (child.tail or "") * in_text

    walk(usx, True)
    return {verse: text.split() for verse, text in verses.items() if verse}


@pytest.mark.parametrize(
    "name",
    [
        "books/amo-amo/42-MRK.usfm",
        "books/arb-vd/20-PSAarb-vd.SFM",
        "books/eng-bsb-paratext/19PSABSB.SFM",
        "books/eng-bsb-paratext/01GENBSB.SFM",
        "books/eng-ult-aligned/57-TIT.usfm",
        "books/hin-irv/46_ROMHIN.usfm",
        "books/ind-tsi/49-GAL.usfm",
        "books/swh-onen/EZR.SFM",
        "books/swh-onen/SNG.SFM",
    ],
)
def test_published_books_read_as_the_committees_parser_reads_them(data, name):
    assert ours(data / name) == theirs(usfmtc.readFile(str(data / name), informat="usfm").getroot())


def test_valid_cases_match_their_usx_and_invalid_ones_never_crash(data):
    compared, differing = 0, []
    for path in sorted(data.glob("conformance/**/origin.usfm")):
        valid = "<validated>pass" in path.with_name("metadata.xml").read_text("utf-8")
        try:
            verses = ours(path)
        except BadInputError:
            assert not valid, path
            continue
        if valid and (usx := path.with_name("origin.xml")).exists():
            compared += 1
            if verses != theirs(ElementTree.parse(usx).getroot()):
                differing.append(path.parent.name)
    assert compared > 80
    assert differing == []


@pytest.mark.parametrize("pattern", ["books/eng-ult-aligned/*TIT*", "sources/grc-sr/*TIT*"])
def test_nearly_every_word_of_an_annotated_book_has_its_lexical_data(data, pattern):
    book = find_books(data.glob(pattern)).files[0].book
    texts = [read(book.content(unit))[0] for unit in book.units if not unit.ref.heading]
    notes = [note for text in texts for note in text.annotations]
    assert len(notes) > 600
    assert all(note.strong.startswith("G") and note.lemma and note.morph for note in notes)
