REF, TEXT = "MRK 1:2", "सेवक घर गया।"


def test_it_is_out_of_date_while_the_verse_differs(team):
    book = team.review.back_translations
    assert not book.write(REF, "Servant house went.", TEXT).out_of_date
    team.save(REF, "दास घर गया।")
    assert book.get(REF).out_of_date
    team.save(REF, TEXT)
    assert not book.get(REF).out_of_date


def test_it_says_whether_a_machine_made_it_and_can_be_removed(team):
    book = team.review.back_translations
    assert book.write(REF, "Слуга ушёл.", TEXT, machine=True).machine
    assert not book.write(REF, "Слуга ушёл домой.", TEXT).machine
    assert book.write(REF, " ", TEXT) is None


def test_a_machines_wording_stays_marked_until_it_is_rewritten(team):
    book, draft = team.review.back_translations, "Слуга ушёл в свой дом."
    book.write(REF, draft, TEXT, machine=True)
    texts = (f"{draft}.", "", "Раб ушёл в свой дом.", draft, "Раб вернулся к себе.")
    written = [book.write(REF, text, TEXT) for text in texts]
    assert [one and (one.machine, one.from_machine) for one in written] == [
        (False, True),
        None,
        (False, True),
        (True, False),
        (False, False),
    ]


def test_only_finished_text_is_in_the_changelog(team):
    for text, finished in (("Сл", False), ("Слуга", False), ("Слуга", True), ("Слуга", True)):
        assert team.review.back_translations.write(REF, text, TEXT, finished=finished).text == text
    assert [e.summary for e in team.changelog() if e.topic == "back-translation"] == ["Слуга"]
