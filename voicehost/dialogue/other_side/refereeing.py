"""The second half of a round with real cards, where the Hider says what the host can't see."""

from collections.abc import Callable
from dataclasses import replace

from voicehost.dialogue.game import YES_OR_NO, Reply, ask, say
from voicehost.dialogue.other_side import calling
from voicehost.dialogue.other_side.sitting import Sitting
from voicehost.dialogue.phrases import FREE, Said
from voicehost.dialogue.phrases.tokens import keys_of
from voicehost.games.other_side import moves

_VERDICT = replace(YES_OR_NO, waiting="verdict")
_TELLING_STARTS = ("the", "he", "she", "it")


def overhearing(sitting: Sitting) -> Callable[[str], bool]:
    """Return a test for a change told straight away, by a child or by whoever has called."""
    expected = sitting.child_may_speak or bool(sitting.floor.caller)
    return lambda sentence: expected and "".join(keys_of(sentence)[:1]) in _TELLING_STARTS


def report(sitting: Sitting, said: Said) -> Reply:
    """Anybody may tell the host how a try went."""
    right = said.intent == "found"
    if name := said.value("name"):
        sitting.note(caller=None)
    by = name or (said.by if said.by != sitting.state.hider else None)
    return calling.as_seeker(sitting, by, lambda seeker: sitting.play(moves.Report(seeker, right)))


def point(sitting: Sitting, said: Said) -> Reply:
    def check(seeker: str) -> Reply:
        def judged(right: bool) -> Reply:
            return sitting.play(moves.Report(seeker, right, told=said.intent == FREE))

        return _ask_hider(sitting, f"is {seeker} right?", judged)

    return calling.as_seeker(sitting, calling.claimant(sitting, said), check)


def tell(sitting: Sitting, said: Said) -> Reply | None:
    search = sitting.state.search
    if search is None or said.by not in (None, search.child) or said.heard.over_host:
        return None
    if search.prompted:
        return sitting.play(moves.Tell(understood=True))
    return _ask_hider(sitting, "is that the change?", lambda yes: sitting.play(moves.Tell(yes)))


def _ask_hider(sitting: Sitting, question: str, then: Callable[[bool], Reply]) -> Reply:
    hider = sitting.state.hider

    def answer(said: Said) -> Reply:
        if said.by not in (None, hider) and hider not in sitting.state.deal.young:
            return say(f"That's for {hider} to say.", aside=True)
        return then(said.intent == "yes")

    return ask(f"{hider}, {question}", answer, _VERDICT)
