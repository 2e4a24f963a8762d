"""What a Paratext project folder says about its books, in the files that lie beside them."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from engine.errors import BadInputError
from engine.scripture.versification import Versification, likeliest_scheme

_SCHEME_NUMBERS = {"1": "org", "2": "lxx", "3": "vul", "4": "eng", "5": "rsc", "6": "rso"}


@dataclass(frozen=True)
class FolderSettings:
    """Whatever the folder does not say is empty."""

    name: str = ""
    language: str = ""
    encoding: str = ""
    scheme: str = ""
    custom_versification: str = ""
    book_suffix: str = ""


def _is_paratexts(settings: Path) -> bool:
    """Other programs have a `settings.xml` too. An empty one is taken as Paratext's, damaged."""
    data = settings.read_bytes().replace(b"\0", b"")
    return b"<ScriptureText" in data or not data.strip()


def read_settings(folder: Path) -> FolderSettings:
    files = {path.name.lower(): path for path in folder.iterdir()}
    values: dict[str, str] = {}
    if (path := files.get("settings.xml")) and _is_paratexts(path):
        try:
            values = {
                element.tag: (element.text or "").strip()
                for element in ElementTree.parse(path).getroot()
            }
        except (ElementTree.ParseError, ValueError, LookupError) as error:
            raise BadInputError(f"{path.name} in {folder.name} cannot be read: {error}.") from error
    scheme, rules = _SCHEME_NUMBERS.get(values.get("Versification", ""), ""), ""
    # versification.vrs is a whole table, which publishers ship in place of Paratext's settings.
    for name in ("custom.vrs",) if scheme else ("versification.vrs", "custom.vrs"):
        if path := files.get(name):
            data = path.read_bytes()
            text = data.decode(
                "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace"
            )
            table = Versification().amended(text, path.name)
            rules += text + "\n"
            if name == "versification.vrs":
                scheme = likeliest_scheme(
                    (b, c, v) for b, lengths in table.lengths.items() for c, v in lengths.items()
                )
    return FolderSettings(
        name=values.get("FullName") or values.get("Name", ""),
        language=values.get("LanguageIsoCode", "").split(":")[0],
        encoding=values.get("Encoding", ""),
        scheme=scheme,
        custom_versification=rules,
        book_suffix=values.get("FileNamePostPart", ""),
    )
