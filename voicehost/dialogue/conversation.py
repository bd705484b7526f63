"""The part of the talk that is the same in every game: commands, questions and repair."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from voicehost.dialogue import commands
from voicehost.dialogue.game import Game, Question, Reply, Room, Scene, Wants, ask, say
from voicehost.dialogue.listening import Listening
from voicehost.dialogue.memory import Choices
from voicehost.dialogue.phrases import FREE, HALF, UNKNOWN, Reader, Said
from voicehost.dialogue.saved import Restored, Saved, restore
from voicehost.dialogue.setup import Setup
from voicehost.errors import UsageError
from voicehost.messages import Certainty, Heard, Line, Opening, Sound, View

PAUSE_IN_PHRASE = 4.5
"""Seconds that a phrase may stop for before its word: four, and a margin."""
TIME_TO_CORRECT = 20.0
_CORRECTING = Wants(None, ("correction",), openings=(Opening("no, I said", ("I said",)),))


@dataclass(frozen=True)
class Attempt:
    """The last try at a move, which "no, I said…" would replace."""

    said: Said
    reader: Reader
    moved: bool


class Conversation:
    """Takes what was heard and gives the reply. Its only I/O is reading decks and words."""

    _scene: Scene
    """There is one from the first call of `set_up`, `play` or `resume`."""

    def __init__(self, games: Mapping[str, Game], room: Room, *, seed: int, run: str) -> None:
        self.room = room
        self.stopped = False
        self._games, self._seed, self._run = games, seed, run
        self._restored: Restored | None = None
        self._dealt = 0
        self._paused = False
        self._question: Question | None = None
        self._held, self._held_until = "", 0.0
        self._attempt: Attempt | None = None
        self._failures = 0
        self._last_lines: tuple[Line, ...] = ()
        self._asked = 0

    def set_up(self, *, saved: Restored | None = None, given: Choices | None = None) -> Reply:
        self._restored = saved
        scene = saved.scene if saved else None
        setup = Setup(self._games, self.room, self._deal, saved=scene, given=given)
        return self._settle(Reply(scene=setup))

    def play(self, choices: Choices) -> Reply:
        return self._settle(Reply(scene=self._deal(choices, False)))

    def restore(self, saved: Saved) -> Restored:
        return restore(saved, self._games, self.room)

    def resume(self, saved: Restored) -> Reply:
        self._restored = saved
        return self._settle(Reply(scene=saved.scene))

    def hear(self, heard: Heard, *, addressed: bool = False) -> tuple[Said | None, Reply | None]:
        """Return what was understood and the answer. Table talk has neither."""
        if heard.began > self._held_until:
            self._held = ""
        if self._attempt and heard.began > self._attempt.said.heard.ended + TIME_TO_CORRECT:
            self._attempt = None
        reader = replace(self._listening().reader, addressed=addressed)
        said = None if heard.certainty is Certainty.IGNORE else reader.read(heard)
        self._held = ""
        if said is None or self._is_late(said) or (self._paused and not said.timely):
            return None, None
        if said.intent == HALF:
            self._held, self._held_until = said.text, heard.ended + PAUSE_IN_PHRASE
            return None, None
        reply = self._answer(said, reader)
        return said, reply and self._settle(reply)

    def attributed(self, heard: Heard) -> Heard:
        """Fill in who spoke, and take a typed "Name:" off the text."""
        return self._listening().reader.attributed(heard)

    def silence(self) -> Reply | None:
        reply = self._scene.silence()
        return reply and self._settle(reply)

    @property
    def patience(self) -> float | None:
        return self._listening().patience

    def view(self) -> View:
        return self._listening().view(self._asked, self.room.memory.tone)

    def saved(self) -> Saved | None:
        scene, restored = self._scene, self._restored
        if scene.choices is None:
            return None
        key = restored.key if restored and restored.scene is scene else f"{self._run}-{self._dealt}"
        return Saved(key, scene.choices, scene.over, scene.record())

    def farewell(self) -> Reply:
        self.stopped = True
        unfinished = self._scene.choices and not self._scene.over
        return say("Goodbye. We can carry on next time." if unfinished else "Goodbye.")

    def _listening(self) -> Listening:
        if self._paused:
            return Listening(self._scene, (commands.PAUSED,), held=self._held, paused=True)
        layers = [self._question.wants] if self._question else []
        layers.append(self._scene.wants())
        layers += [commands.FINISHED] if self._scene.over else []
        layers += [_CORRECTING] if self._attempt else []
        return Listening(self._scene, (*layers, commands.ANYWHERE), held=self._held)

    def _is_late(self, said: Said) -> bool:
        """A yes or no that began before this question was asked answers some other one."""
        return said.intent in ("yes", "no") and said.heard.question not in (None, self._asked)

    def _deal(self, choices: Choices, teach: bool) -> Scene:
        game, memory = self._games[choices.game], self.room.memory
        scene = game.start(choices, self.room, self._seed + self._dealt, teach)
        self._dealt += 1
        memory.last = self._lasting(choices)
        memory.games[game.name] = memory.games.get(game.name, 0) + 1
        return scene

    def _lasting(self, choices: Choices) -> Choices:
        once = self._games[choices.game].once
        return replace(choices, options={k: v for k, v in choices.options.items() if k not in once})

    def _settle(self, reply: Reply) -> Reply:
        """Take on what a reply changes in the conversation."""
        if reply.scene:
            self._scene, self._attempt = reply.scene, None
            opening = reply.scene.begin()
            reply = replace(opening, lines=reply.lines + opening.lines)
        if not reply.aside:
            self._question = reply.question
            self._asked += 1
        if reply.pause:
            self._paused = True
            self._scene.break_off()
        if any(line.to for line in reply.lines):
            self._last_lines = (Line(self._prompt()),)
        elif reply.lines:
            self._last_lines = reply.lines
        pace = self._scene.pace
        return replace(reply, lines=tuple(replace(it, pace=it.pace * pace) for it in reply.lines))

    def _prompt(self) -> str:
        return self._question.text if self._question else self._scene.prompt()

    def _answer(self, said: Said, reader: Reader) -> Reply | None:
        if said.intent == UNKNOWN:
            return say("Sorry, I didn't get that.", self._prompt(), aside=True)
        if not said.timely:
            return self._not_now(said) if said.sure else None
        if said.intent == "correction":
            return self._correct(said)
        if not said.sure:
            return self._ask_back(said, reader)
        if self._question and self._question.takes(said) and not self._paused:
            self._attempt = self._attempt if said.intent in ("yes", "no") else None
            before = self._scene.record()
            reply = self._question.answer(said)
            if self._attempt and self._scene.record() != before:
                self._attempt = replace(self._attempt, moved=True)
            return reply
        wants = self._scene.wants()
        if not self._paused and (said.intent in wants.intents or said.intent == FREE):
            return self._try(said, reader)
        return self._command(said)

    def _not_now(self, said: Said) -> Reply | None:
        if said.intent == "carry-on":
            return say(self._prompt(), aside=True)
        if self._question and self._question.wants.waiting:
            return say("One thing first.", self._question.text, aside=True)
        return self._scene.not_now(said)

    def _try(self, said: Said, reader: Reader) -> Reply | None:
        before = self._scene.record()
        reply = self._scene.act(said)
        if reply and not reply.aside:
            moved = self._scene.record() != before
            open_to_error = said.word or (said.filled and moved and not reply.private)
            self._attempt = Attempt(said, reader, moved) if open_to_error else None
            self._failures = 0 if moved else self._failures
        return reply

    def _ask_back(self, said: Said, reader: Reader) -> Reply | None:
        """Check a doubtful hearing. A doubtful answer to a question is simply asked for again."""
        if self._paused:
            return None
        if self._question and self._question.wants.waiting and self._question.takes(said):
            return say("Sorry?", self._question.text, aside=True)
        earlier, attempt = self._question, self._attempt
        self._attempt = Attempt(said, reader, moved=False)
        question = self._scene.ask_back(said)
        if question is None:
            return replace(self._misheard(said), private=True)

        def answer(reply: Said) -> Reply | None:
            if reply.intent == "no":
                return self._misheard(replace(said, heard=reply.heard))
            self._question, self._attempt = earlier, attempt
            done = self._answer(replace(said, sure=True), reader) or say(self._prompt())
            return replace(done, question=self._question, aside=False) if done.aside else done

        return ask(question, answer)

    def _misheard(self, said: Said) -> Reply:
        self._failures += 1
        if self._failures >= 2:
            advice = (
                "Sorry. You can spell it, or type it." if said.word else "Sorry. You can type it."
            )
        else:
            advice = "Say the word again." if said.word else "Say it again."
        if said.word:
            self._held, self._held_until = "I said", said.heard.ended + TIME_TO_CORRECT
        return say(advice)

    def _correct(self, said: Said) -> Reply | None:
        """Make the last try again with other words, as if the first had never been."""
        attempt = self._attempt
        if attempt is None or len({said.by, attempt.said.by} - {None}) > 1:
            return None
        if attempt.said.word:
            flags = attempt.said.flags
            again = replace(said, intent=attempt.said.intent, flags=flags, by=attempt.said.by)
        else:
            meant = attempt.reader.read(replace(said.heard, text=said.word))
            if meant is None or not meant.timely or not meant.filled:
                return None
            again = replace(meant, by=attempt.said.by)
        if attempt.moved:
            self._scene.retract()
        self._attempt = self._question = None
        reply = self._answer(again, attempt.reader) or say(self._prompt())
        return replace(reply, aside=False)

    def _command(self, said: Said) -> Reply | None:  # noqa: C901 - one line for each command
        scene = self._scene
        match said.intent:
            case "help":
                return commands.help_with(self._prompt(), scene.wants(), self.room)
            case "more-help":
                return commands.more_help(self.room)
            case "join":
                return commands.how_to_join(self.room)
            case "repeat":
                return replace(scene.repeat(self._last_lines), aside=True)
            case "status" | "rules":
                return self._inform(scene.status() if said.intent == "status" else scene.rules())
            case "hush":
                return Reply(aside=True)
            case "undo":
                return self._undo()
            case "pause":
                return Reply((Line('Paused. Say "carry on", or "quit".'),), aside=True, pause=True)
            case "carry-on":
                self._paused = False
                return say(Line(self._prompt(), sound=Sound.LISTENING), aside=True)
            case "new-game":
                return Reply(scene=Setup(self._games, self.room, self._deal))
            case "yes" | "again" if scene.choices:
                return self._play_again(scene.choices)
            case "quit" | "no":
                return self.farewell()
            case intent if intent in commands.TONES:
                return commands.retune(self.room, intent)
        return None

    def _inform(self, reply: Reply) -> Reply:
        if reply.scene or reply.question:
            return reply
        waits = self._question and self._question.wants.waiting
        return say(*reply.lines, self._prompt() if waits else "", aside=True)

    def _undo(self) -> Reply:
        self._attempt = None
        if self._question and self._question.wants.waiting:
            return say("Never mind.", self._scene.prompt())
        return self._scene.undo()

    def _play_again(self, choices: Choices) -> Reply:
        try:
            return Reply(scene=self._deal(self._lasting(choices), False))
        except UsageError as error:
            return say(str(error), aside=True)
