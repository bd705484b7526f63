"""Text out of bytes, in whichever encoding an editor or a spreadsheet chose."""

import codecs
import contextlib
import re

from voicehost.decks.rows import DeckError

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_WESTERN = ("cp1252", "mac_roman", "cp850")  # Excel's CSV on Windows, on a Mac, and for MS-DOS.
_USUAL_LETTERS = "àáâãäåæçèéêëíîïñóôõöøùúûüßœ"
_USUAL_SIGNS = "‘’“”–—…•£€°\u00a0"
_NOT_TEXT = "is not a text, CSV, TSV or xlsx file, or is damaged. Save it again as CSV UTF-8."
_SAMPLE = 50_000
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,40}[A-Za-z]")
_STRAY_BYTES = re.compile("[\udc80-\udcff]+")


def decode(data: bytes) -> str:
    """Return the text that the file's author saw."""
    if encoding := _wide_encoding(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            raise DeckError(_NOT_TEXT) from None
    else:
        text = _decode_narrow(data.removeprefix(codecs.BOM_UTF8))
    text = text.rstrip("\0\x1a")
    if "\0" in text:
        raise DeckError(_NOT_TEXT)
    with contextlib.suppress(UnicodeError):
        text = text.encode("cp1252").decode()  # Mends "cafÃ©", which Excel makes of UTF-8.
    return _COLOUR_CODE.sub("", text.replace("\ufeff", ""))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    start = data[:_SAMPLE].rstrip(b"\0")
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_narrow(data: bytes) -> str:
    text = data.decode(errors="surrogateescape")
    strays = _STRAY_BYTES.findall(text[:_SAMPLE])
    if sum(len(run) > 2 for run in strays) > len(strays) / 4:
        return _decode_other_script(data)
    if not _STRAY_BYTES.search(text):
        return text
    # Only the stray bytes are read anew, since a UTF-8 list may have been added to elsewhere.
    lines = [line for line in text.splitlines() if _STRAY_BYTES.search(line)]
    sample = "\n".join(lines)[:_SAMPLE]
    best = max(_WESTERN, key=lambda encoding: _likeness(_with_strays_as(encoding, sample)))
    return _with_strays_as(best, text)


def _with_strays_as(encoding: str, text: str) -> str:
    return _STRAY_BYTES.sub(
        lambda run: run[0].encode(errors="surrogateescape").decode(encoding, "replace"), text
    )


def _likeness(text: str) -> int:
    """Count the accents and signs that stand where a writer would put them.

    General detectors need far more than the one or two accents that a deck has.
    """
    score = 0
    for before, char, after in zip(f" {text}", text, f"{text[1:]} ", strict=False):
        if char.lower() in _USUAL_LETTERS:
            odd_case = before.islower() if char.isupper() else before.isupper() and after.isupper()
            score += not odd_case and (before.isalpha() or after.isalpha())
        elif char in _USUAL_SIGNS:
            score += char in "’–—\u00a0" or not (before.isalpha() and after.isalpha())
    return score


def _decode_other_script(data: bytes) -> str:
    import charset_normalizer

    match = charset_normalizer.from_bytes(data).best()
    if match is None:
        raise DeckError(_NOT_TEXT)
    return str(match)
