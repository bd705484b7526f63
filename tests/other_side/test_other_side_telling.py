"""Judging a child's telling of the change."""

import runpy
from pathlib import Path

import pytest

from voicehost.games.cards import Picture
from voicehost.judge.telling import tells

BENCHMARK = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "telling.py"))
KENNEL = Picture("kennel", ("A dog sits in the kennel.", "The kennel is empty."))


@pytest.mark.parametrize("words", ["doggy's gone", "it's all empty", "I think he runned away"])
def test_pet_words_and_pronouns_count(words):
    assert tells(words, KENNEL)


@pytest.mark.parametrize(
    "words", ["", "?!", "the kennel", "I want a dog", "the bird is flying", "🐶" * 500]
)
def test_a_name_alone_or_something_else_does_not(words):
    assert not tells(words, KENNEL)


@pytest.mark.parametrize(
    "sides",
    [
        ("My teddy is asleep.", "My teddy is awake."),
        ("Teddy is in the box.", "Teddy is on the box."),
        ("Der Teddy schläft.", "Der Teddy tanzt."),
    ],
)
def test_a_cards_own_sentences_count(sides):
    assert all(tells(side, Picture("teddy", sides)) for side in sides)


@pytest.mark.parametrize(("name", "least"), [("tuning-4", 0.9), ("fresh", 0.85)])
def test_most_labelled_tellings_count_and_few_other_sentences(name, least):
    verdicts = {True: [], False: []}
    for case in BENCHMARK["cases"](BENCHMARK["WORDINGS"] / f"{name}.toml"):
        verdicts[case.counts].append(tells(case.sentence, case.card))
    assert len(verdicts[True]) >= 200
    assert sum(verdicts[True]) / len(verdicts[True]) >= least
    assert sum(verdicts[False]) / len(verdicts[False]) <= 0.05
