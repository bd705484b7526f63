"""`voicehost judge`, with words as arguments and with rows on standard input."""

import io
import json
import subprocess
import sys

import pytest

from voicehost import cli


@pytest.fixture
def ask(capsys, monkeypatch):
    def run(*arguments, rows=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(rows)))
        status = cli.main(["judge", *map(str, arguments)])
        return status, *capsys.readouterr()

    return run


def objects(out):
    return [json.loads(line) for line in out.splitlines()]


@pytest.mark.parametrize(
    ("arguments", "start"),
    [
        ("clue car carpet", "Carpet is allowed as a clue for car."),
        ("clue princess prince", "Prince is not allowed: it has the same root as princess."),
        ("guess actor actress", "Actress is right for actor."),
        ("guess zebra horse", "Horse is wrong for zebra: hot, "),
        ("guess zebra xqzt", "Xqzt is wrong for zebra: cold, 0 percent. But I don't know xqzt."),
        ("witness zebra S", "For zebra, I would say stripes, "),
        ("investigate stripes horse", "I think the word is zebra. Or else "),
    ],
)
def test_words_get_a_sentence(ask, arguments, start):
    status, out, _ = ask(*arguments.split())
    assert status == 0
    assert out.startswith(start)


def test_rows_get_an_object_each(ask):
    rows = "\ufeffwater\tagua\r\n\nsun\tsunny\nsun\tvery hot\nsun\thot".encode()
    status, out, _ = ask("clue", rows=rows)
    assert status == 0
    assert objects(out) == [
        {"allowed": False, "reason": "not-english"},
        {"allowed": False, "reason": "same-root"},
        {"allowed": False, "reason": "not-one-word"},
        {"allowed": True, "reason": None},
    ]


@pytest.mark.parametrize("row", [b"zebra horse", b"a\tb\tc", b"zebra\t", b"a\t" + b"b" * 3000])
def test_a_bad_row_is_named_and_the_others_are_still_answered(ask, row):
    status, out, err = ask("guess", rows=row + b"\nzebra\tzebras\n\xff\tzebra\n")
    bad, right, undecodable = objects(out)
    assert (status, err.count("\n")) == (2, 1)
    assert err.startswith("Row 1: ")
    assert list(bad) == ["error"]
    assert right == {"correct": True, "heat": 100, "similarity": 1.0}
    assert undecodable["correct"] is False


@pytest.mark.parametrize("arguments", ["clue zebra", "witness zebra 7", "guess a b --deck nowhere"])
def test_a_bad_call_gets_one_message(ask, arguments):
    status, out, err = ask(*arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)


def test_a_deck_limits_guesses_and_adds_answers(ask, tmp_path):
    deck = tmp_path / "ours.csv"
    words = ["tiger", "teapot", "violin", "comet", "sock", "tractor", "igloo"]
    deck.write_text("word,also\nRex,our dog\n" + "".join(f"{word},\n" for word in words))
    (answer,) = objects(ask("investigate", "--deck", deck, rows=b"stripes\thorse\n")[1])
    assert answer["guesses"][0] == "tiger"
    assert set(answer["guesses"]) == {"Rex", *words}
    assert objects(ask("guess", "rex", "our dog", "--json", "--deck", deck)[1])[0]["correct"]


def test_a_row_is_answered_before_the_next_is_sent():
    command = [sys.executable, "-m", "voicehost", "judge", "clue"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as judge:
        judge.stdin.write(b"zebra\tstripes\n")
        judge.stdin.flush()
        assert json.loads(judge.stdout.readline())["allowed"]
    assert judge.returncode == 0
