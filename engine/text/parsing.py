"""A word's parsing code in plain words, for the codes that Greek and Hebrew texts use."""

import re


def _table(text: str) -> dict[str, str]:
    return {entry[0]: entry[2:] for entry in text.split(",")}


_GREEK_PARTS = _table(
    "V verb,N noun,A adjective,S adjective,R pronoun,E determiner,D adverb,P preposition,"
    "C conjunction,I interjection,T particle"
)
_HEBREW_PARTS = _table(
    "V verb,N noun,A adjective,P pronoun,D adverb,R preposition,C conjunction,T particle,S suffix"
)
_MOODS = _table("I indicative,M imperative,S subjunctive,O optative,N infinitive,P participle")
_TENSES = _table("P present,I imperfect,F future,A aorist,E perfect,L pluperfect")
_VOICES = _table("A active,M middle,P passive")
_PERSONS = _table("1 first person,2 second person,3 third person")
_CASES = _table("N nominative,G genitive,D dative,A accusative,V vocative")
_GENDERS = _table("M masculine,F feminine,N neuter")
_NUMBERS = _table("S singular,P plural,D dual")
_STEMS = _table("q qal,N niphal,p piel,P pual,h hiphil,H hophal,t hithpael")
_FORMS = _table(
    "p perfect,q sequential perfect,i imperfect,w sequential imperfect,h cohortative,j jussive,"
    "v imperative,r participle,s passive participle,a infinitive absolute,c infinitive construct"
)
_GREEK = re.compile(r"Gr,(\w)\w?,(.{7}).*")
_VERB = re.compile(r"(?:^|Gr,|robinson:|(?:He|Ar),(?:.*:)?)V|^H(?:.*/)?V")


def is_verb(code: str) -> bool:
    return bool(_VERB.match(code))


def _hebrew(code: str) -> list[str]:
    words = [_HEBREW_PARTS.get(code[:1], "")]
    if code[:1] == "V":
        words += [_STEMS.get(code[1:2], ""), _FORMS.get(code[2:3], "")]
    if agreement := re.search(r"(?<=..)([123]?)([mfbc])([spd])([ac]?)$", code):
        person, gender, number, state = agreement.groups()
        words += [
            _PERSONS.get(person, ""),
            _GENDERS.get(gender.upper(), ""),
            _NUMBERS[number.upper()],
            "construct" * (state == "c"),
        ]
    return words


def in_words(code: str) -> str:
    """Empty for a code of another system."""
    if greek := _GREEK.fullmatch(code):
        tables = (_MOODS, _TENSES, _VOICES, _PERSONS, _CASES, _GENDERS, _NUMBERS)
        details = (table.get(letter, "") for table, letter in zip(tables, greek[2], strict=True))
        return ", ".join(filter(None, [_GREEK_PARTS.get(greek[1], ""), *details]))
    if code.startswith("He,"):
        return " + ".join(", ".join(filter(None, _hebrew(part))) for part in code[3:].split(":"))
    return ""
