import numpy as np
import pytest

from voicehost.audio.clock import Clock
from voicehost.audio.devices import pick
from voicehost.audio.samples import Block
from voicehost.audio.stillness import Stillness

NAMES = ["Headphones (USB Audio Dev", "Speakers", "Headphones (USB Audio Device)", "Speakers 2"]


@pytest.mark.parametrize(
    ("wanted", "place"), [("speakers", 1), ("ERS 2", 3), ("usb", 0), ("e", None), ("hdmi", None)]
)
def test_a_device_is_picked_by_any_part_of_its_name_that_no_other_has(wanted, place):
    assert pick(wanted, NAMES) == place


def test_late_blocks_still_join_exactly():
    clock, lateness = Clock(), np.random.default_rng(0).uniform(0, 0.2, 500)
    lateness[::5] = 0
    stamps = [clock.stamp(0.02, 0.02 * number + late) for number, late in enumerate(lateness)]
    assert np.diff(stamps) == pytest.approx(0.02)


def test_the_clock_catches_up_after_lost_samples():
    clock = Clock()
    stamps = [clock.stamp(0.02, 0.02 * number + 3 * (number > 50)) for number in range(100)]
    assert stamps[-1] == pytest.approx(0.02 * 99 + 3)


@pytest.mark.parametrize(
    ("history", "dead"),
    [
        ("0" * 20, False),
        ("0" * 30, True),
        ("0" * 5 + "11" + "0" * 600, False),  # A microphone that gates its noise.
        ("1" * 40 + "0" * 10, True),  # Its switch was pressed.
        ("1" * 40 + "0" * 10 + "1", True),
        ("1" * 40 + "0" * 10 + "1" * 5, False),
    ],
)
def test_a_dead_microphone_is_told_from_a_quiet_one(history, dead):
    stillness = Stillness()
    for second, level in enumerate(history):
        stillness.note(Block(np.full(16_000, int(level) / 1000, np.float32), second))
    assert stillness.dead is dead
