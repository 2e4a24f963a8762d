"""Bytes to text and back, so that an unchanged file comes out as it went in."""

import codecs
import re

import regex

from engine.errors import BadInputError

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    b"\\\x00": "utf-16-le",
    b"\x00\\": "utf-16-be",
}
_HEADER = 100
_DECLARED = re.compile(rb"\\ide[ \t]+([\w-]+)")
WESTERN = "Windows-1252"
_NOT_WESTERN = regex.compile(
    r"[^\t\r\n -~\xa0À-ÏÑ-ÖØ-Üß-ïñ-öø-üŒœ¡¿«»‹›‘’‚“”„–—…€°ºª§•]"
    r"|[À-ü]{3}|(?<!\p{L})(?![çÇ]à)[À-ü]{2}(?!\p{L})|\p{Ll}[À-ÜŒ]|\p{L}[¡¿–—•§€‚„]+\p{L}"
)
"""What other code pages turn into when they are read as Windows-1252, and its own text lacks."""


def _codec(name: str) -> str | None:
    name = re.sub(r"^(?:cp-?)?(\d+)$", r"cp\1", name.strip().lower())
    try:
        b"a".decode(name, "ignore")  # refuses codecs that are no text encodings
    except (LookupError, ValueError):
        return None
    return codecs.lookup(name).name


def detect(data: bytes, file: str, declared: str = "") -> str:
    """The encoding that `data` is in. A byte order mark stays in the decoded text.

    Text that is sound UTF-8 is taken as that whatever it declares, since declarations go stale.
    """
    marked = [codec for mark, codec in _MARKS.items() if data.startswith(mark)]
    own = _DECLARED.search(data[:2000])
    others = [_codec(name) for name in (own[1].decode() if own else "", declared) if name]
    offset = 0
    for codec in marked[:1] or ["utf-8", *filter(None, others)]:
        try:
            if data.decode(codec).encode(codec) == data:
                return codec
        except UnicodeDecodeError as error:
            cut = error.end == len(data) and error.reason.startswith(("unexpected", "truncated"))
            if cut and (marked or not data[: error.start].isascii()):
                raise BadInputError(f"{file} is cut off in the middle of a letter.") from error
            offset = offset or error.start
    if not marked and b"\0" in data[:_HEADER]:
        raise BadInputError(f"{file} is not USFM: it is not a text file.")
    line = len((data[:offset] + b".").splitlines())
    raise BadInputError(
        f"{file}, line {line}: the text is not valid {marked[0].upper() if marked else 'UTF-8'}. "
        "Save it as UTF-8, or name its encoding in a line such as \\ide CP-1252."
    )


def _is_western(data: bytes) -> bool:
    has_utf8 = not data.decode("utf-8", "ignore").isascii()
    return not (has_utf8 or _NOT_WESTERN.search(data.decode(WESTERN, "replace")))


def table_text(data: bytes, file: str) -> tuple[str, bool]:
    """The text of a file that cannot declare its encoding, as a spreadsheet saves it.

    And whether it is surely Unicode. If not, it is ASCII or was taken for Windows-1252.
    """
    marked = next((codec for mark, codec in _MARKS.items() if data.startswith(mark)), None)
    wide = "utf-16-be" if data[:1] == b"\0" else "utf-16-le" if data[1:2] == b"\0" else None
    try:
        text = data.decode(marked or wide or "utf-8")
    except UnicodeDecodeError as error:
        if not (marked or wide) and _is_western(data):
            return data.decode(WESTERN), False
        line = len((data[: error.start] + b".").splitlines())
        raise BadInputError(
            f"{file}, line {line}: the text is not Unicode, so its letters could be misread. "
            "Save it as “CSV UTF-8”."
        ) from error
    return text.removeprefix("\ufeff"), bool(wide) or not text.isascii()


def legible(name: str) -> str:
    """A name from the system, whose bytes may be in no encoding, as text that can be stored."""
    return name.encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def encode(text: str, codec: str) -> bytes:
    """In `codec`, or in UTF-8 and declared so if the text has letters that `codec` lacks."""
    try:
        return text.encode(codec)
    except UnicodeEncodeError:
        return re.sub(r"(\\ide[ \t]+)[^\r\n\\]*", r"\1UTF-8", text, count=1).encode()
