import contextlib
import io
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from voicehost.decks import read_pictures, read_words
from voicehost.errors import UsageError
from voicehost.text import plain

SHEET = "xl/worksheets/sheet2.xml"
PIECES = [*',;\t|"\n\r /#.:-1é\0\x1b', "word", "easy", "also", "yes", "zebra", "ice cream", "1. "]
PIECES += ["name,side a,side b\n", "word,easy,also\n", "sep=;", "\n\n", "===", "İ", "\u0301"]
seeded = settings(
    derandomize=True, deadline=None, max_examples=200, suppress_health_check=list(HealthCheck)
)


def edited(workbook, edit):
    data = io.BytesIO()
    with zipfile.ZipFile(workbook) as old, zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, edit(old.read(name)) if name == SHEET else old.read(name))
    return data.getvalue()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"zebra\n" * 900_000, "over 5 MB"),
        (b"z" * 1_000_000, "row 1: it is far too long"),
        (b"%PDF-1.7", "is a PDF"),
        (b"{\\rtf1 zebra}", "is rich text"),
        (b"PK\x03\x04cut short", "is damaged"),
        (bytes(range(256)), "is not a text"),
        (b" \n\n", "no cards"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_deck_is_refused_plainly(saved, content, message):
    with pytest.raises(UsageError, match=message):
        read_words(saved(content))


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda xml: xml + b" " * 5_300_000, "over 5 MB when unpacked"),
        (lambda xml: xml.replace(b'<row r="1"', b'<row r="999999999999"'), "far more cells"),
        (lambda xml: xml[:-30], "is damaged"),
    ],
)
def test_a_small_workbook_cannot_hide_a_huge_one(saved, edit, message):
    with pytest.raises(UsageError, match=message):
        read_words(saved(edited(saved({"Deck": [["zebra"]]}), edit)))


@pytest.mark.parametrize("name", ["missing.csv", "."])
def test_a_path_that_is_no_file(tmp_path, name):
    with pytest.raises(UsageError, match="can't open the deck"):
        read_words(tmp_path / name)


@seeded
@given(st.binary() | st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_file_gives_clean_cards_or_a_plain_refusal(saved, content):
    path = saved(content)
    for read, name in ((read_words, "text"), (read_pictures, "name")):
        with contextlib.suppress(UsageError):
            names = [getattr(card, name) for card in read(path)]
            assert len(set(names)) == len(names) > 0
            assert all(0 < len(text) <= 60 and text == plain(text) for text in names)


@settings(seeded, max_examples=40)
@given(st.integers(0, 700), st.integers(0, 20), st.sampled_from([b"", b"<", b"9", b'"', b"\xff"]))
def test_a_damaged_workbook_gives_cards_or_a_plain_refusal(saved, at, cut, put):
    whole = saved({"Deck": [["word", "easy"], ["zebra", True], [1984]]})
    with contextlib.suppress(UsageError):
        assert read_words(saved(edited(whole, lambda xml: xml[:at] + put + xml[at + cut :])))
