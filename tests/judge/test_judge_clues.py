"""Which clues are allowed."""

import pytest

from voicehost.judge import Fault, check_clue, check_form
from voicehost.judge.roots import lemmas


def pairs(text):
    return [
        tuple(pair.strip().split("/")) for pair in text.replace("\n", ",").split(",") if "/" in pair
    ]


SAME_ROOT = pairs("""
    zebra/zebra, zebra/ZEBRAS, café/cafe, mouse/mice, goose/geese, knife/knives, child/children
    swimmer/swam, teacher/taught, singer/song, strength/strong, blood/bleeding, flight/flying
    princess/prince, music/musician, danger/endangered, magic/magical, sun/sunny, baker/bakery
    happiness/unhappy, science/scientist, electricity/electric, London/londoner, Italy/italian
    snow/snowman, snowman/snowball, tooth/toothbrush, butterfly/butter, berry/strawberry
    fire/firefighter, book/bookshelves, postman/man, cupboard/cup, ship/spaceship, key/keyhole
    ice cream/ice, ice cream/creamy, merry-go-round/round, polar bear/bears, sun/sun-dried
    colour/colorful, doughnut/donut, aeroplane/airplane, hippopotamus/hippo, bicycle/bike
    zebra/zebraish, dog/snowdog, wombat/wombatlike, Zorblax/zorblaxes
""")
LOOK_ALIKES = pairs("""
    car/carpet, pet/carpet, ant/plant, ant/giant, ear/heart, hat/that, pig/pigeon, cow/coward
    ham/hammer, corn/corner, moth/mother, pan/panda, key/monkey, sea/season, son/season, bat/battle
    hip/friendship, lion/million, rat/pirate, bee/beer, pea/peace, cab/cabbage, doll/dollar
    bull/bullet, butter/button, room/mushroom, pump/pumpkin, win/window, leg/legend, tail/detail
    bread/breadth, witch/sandwich, king/kitchen, upstairs/update, glasses/eyes, headphones/ears
    sofa/couch, king/queen, moon/lunar, rose/rise
""")


@pytest.mark.parametrize(("word", "clue"), SAME_ROOT)
def test_a_shared_root_is_banned(word, clue):
    assert check_clue(word, clue) is Fault.SAME_ROOT


@pytest.mark.parametrize(("word", "clue"), LOOK_ALIKES)
def test_a_look_alike_or_a_synonym_is_allowed(word, clue):
    assert check_clue(word, clue) is None


ONE_ENGLISH_WORD = """
    merry-go-round, merry go round, six-pack, ice cream, ice creams, hot dog, New York, T-shirt
    Leonardo, Pikachu, Asia, Madrid, NASA, U.F.O., N A S A, R2D2, moo, grrrrr, woof woof, o'clock
    pizza, sushi, Piñata, CAFÉ, kindergarten, long-necked, horse-like, squishiest, Stripes!
"""


@pytest.mark.parametrize("clue", ONE_ENGLISH_WORD.strip().replace("\n", ",").split(","))
def test_compounds_names_sounds_acronyms_and_loanwords_are_one_english_word(clue):
    assert check_form(clue) is None


@pytest.mark.parametrize(
    "clue",
    ["Leonardo da Vinci", "Harry Potter", "big cat", "farm animal", "black and white", "", "?!",
     "striped-horse", "horse/pony", "the sun"],
)  # fmt: skip
def test_a_phrase_is_not_one_word(clue):
    assert check_form(clue) is Fault.NOT_ONE_WORD


@pytest.mark.parametrize(
    "clue", ["agua", "AGUA", "Wasser", "chien", "fromage", "gatto", "água", "вода", "水", "xqzt"]
)
def test_another_language_is_not_english(clue):
    assert check_clue("water", clue) is Fault.NOT_ENGLISH


def test_the_word_itself_is_too_close_whatever_its_form():
    assert check_clue("Grandma Jo", "grandma jo") is Fault.SAME_ROOT
    assert check_clue("zebra", "a baby zebra") is Fault.SAME_ROOT
    assert check_clue("вода", "Вода") is Fault.SAME_ROOT


def test_a_decks_other_spelling_is_the_word_but_its_other_name_is_a_clue():
    also = ("chanukah", "festival")
    assert check_clue("channukah", "chanukah", also=also) is Fault.SAME_ROOT
    assert check_clue("channukah", "festival", also=also) is None


@pytest.mark.parametrize(
    ("form", "lemma"), pairs("ate/eat, eated/eat, Flying/fly, mice/mouse, hopped/hop, hoped/hope")
)
def test_lemmas_undo_inflection(form, lemma):
    assert lemmas(form) >= {lemma, form.lower()}
