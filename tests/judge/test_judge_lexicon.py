"""What the lexicon's files must hold to."""

import subprocess
import sys
from collections import Counter

from voicehost.judge import bank, check_clue, letter_cards, meaning, tables, vocabulary
from voicehost.judge.fitness import is_unfit
from voicehost.judge.guesses import is_right
from voicehost.judge.spelling import key


def test_there_are_26_letter_cards():
    assert len(letter_cards()) == 26
    assert letter_cards().isalpha()
    assert letter_cards().isupper()


def test_every_written_clue_is_legal_and_fit():
    entries = bank.entries().values()
    assert [(e.word, c) for e in entries for c in e.clues if check_clue(e.word, c)] == []
    assert [
        word for word in {w for e in entries for w in (e.word, *e.clues)} if is_unfit(word)
    ] == []


def test_no_word_has_two_entries():
    files = [f"clues/{file.name}" for file in tables.path("clues").iterdir()]
    words = Counter(key(line.partition(":")[0]) for file in files for line in tables.lines(file))
    assert [word for word, count in words.items() if count > 1] == []


def test_every_deck_word_has_a_written_clue_for_15_different_letters():
    def letters(word):
        usable = (clue for clue in bank.clues_for(word) if not is_right(word, clue))
        return {clue[0].upper() for clue in usable} & set(letter_cards())

    assert [entry.word for entry in bank.deck().values() if len(letters(entry.word)) < 15] == []


def test_every_deck_word_has_a_vector_and_its_other_answers_count():
    assert [word for word in bank.deck() if meaning.row(word) is None] == []
    deck = bank.deck().values()
    assert [(e.word, name) for e in deck for name in e.also if not is_right(e.word, name)] == []


def test_every_table_is_sorted_for_bisection_and_credited():
    notice = tables.path("NOTICE").read_text(encoding="utf-8")
    for file in tables.path("tables").iterdir():
        assert f"\n{file.name} " in notice
        if file.name.endswith(".tsv"):
            keys = [name for name, _ in tables.Table(file.name).items()]
            assert keys == sorted(keys), file.name


def test_each_word_has_its_own_row_of_the_vectors():
    assert len(vocabulary.rows()) == len(vocabulary.words())
    assert meaning.at([len(vocabulary.words()) - 1]).any()


def test_ruling_on_a_clue_needs_no_numpy():
    code = (
        "import sys; from voicehost import judge; judge.check_clue('a', 'b'); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "voicehost.judge" in modules
    assert "numpy" not in modules


def test_warming_up_reads_the_vectors():
    script = "import sys; from voicehost import judge; judge.warm_up(); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert b"voicehost.judge.meaning" in done.stdout.split()
