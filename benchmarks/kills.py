"""Kill the host at random moments of play, and check that `resume` has every announced move."""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import threading
from collections import Counter
from contextlib import suppress
from typing import Any

State = dict[str, Any]
NEW_GAME = ["play", "sides", "--players", "Ann,Bo,Cy,Di", "--letters", "SPCT" * 50]
CLUES = {"S": "seldom", "P": "perhaps", "C": "certainly", "T": "though"}
KILLS_A_GAME = 4


def next_move(state: State) -> str:
    """Give a move that is sure to change the state."""
    if state["waiting"] == "clue":
        return f"my clue is {CLUES[state['row'][0]]}"
    return "number one" if state["waiting"] == "number" else "no guess"


def play_until_killed(arguments: list[str], delay: float) -> tuple[State, State, str]:
    """Return the first state, the last that was told, and how far the next move had got."""
    command = [sys.executable, "-m", "voicehost", *arguments, "--text", "--json"]
    host = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
    assert host.stdin and host.stdout
    states: list[State] = []
    progress = "sent"
    with host:
        for line in host.stdout:
            event = json.loads(line) if line.endswith(b"\n") else {"event": "cut"}
            if event["event"] == "say":
                progress = "announced"
            elif event["event"] == "state":
                if not states:
                    threading.Timer(delay, host.kill).start()
                states.append(event)
                progress = "sent"
                with suppress(BrokenPipeError):
                    host.stdin.write(f"{next_move(event)}\n".encode())
    return states[0], states[-1], progress


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills = parser.parse_args().kills
    chance = random.Random(1)
    tally: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as home:
        os.environ["VOICEHOST_HOME"] = home
        for kill in range(kills):
            if kill % KILLS_A_GAME == 0:
                _, last, progress = play_until_killed(NEW_GAME, 0.1)
            told, announced = last, progress == "announced"
            first, last, progress = play_until_killed(["resume"], chance.uniform(0, 0.3))
            if first == told:
                tally["LOST" if announced else "at the last move told"] += 1
            else:
                tally["one move on" if _follows(told, first) else "LOST"] += 1
    print(f"{kills} kills. Resumed: {dict(tally)}. Announced moves lost: {tally['LOST']}")


def _follows(before: State, after: State) -> bool:
    """Whether the move that was under way leads from one state to the other."""
    steps = {("number", "clue"), ("clue", "guess"), ("guess", "clue"), ("guess", "number")}
    letters = [len(state["row"]) + state["pile"] for state in (before, after)]
    spent = before["waiting"] == "clue"
    return (before["waiting"], after["waiting"]) in steps and letters[0] - letters[1] == spent


if __name__ == "__main__":
    main()
