"""Text as a speech engine should get it: in sentences, and with nothing that it would obey."""

import re
import textwrap

from voicehost.text import plain

_LONGEST = 300
# espeak and Piper read [[…]] as phonemes, macOS as commands, and Windows reads <…> as markup.
_MARKUP = re.compile(r"[][<>{}\\|*_^`~]")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[DM]r\.)(?<!\bMrs\.)(?<!\bMs\.) ")
_SHOUTED = re.compile(r"\b[A-Z]{5,}\b")
# A lone A would be read as the article. With a hyphen it is the letter, and takes no pause.
_LETTER_A = re.compile(r"(?<=\w )A(?= )|\bA(?= (?:for|and|or|is|to|[A-Z])\b)")


def sentences(text: str) -> list[str]:
    """Split a line, so that its start can sound while the rest is being made."""
    text = plain(_MARKUP.sub(" ", text))
    text = _SHOUTED.sub(lambda word: word[0].capitalize(), text)
    text = _LETTER_A.sub("A-", text)
    whole = (part for part in _SENTENCE_END.split(text) if part.strip(".!?,;: "))
    return [piece for sentence in whole for piece in textwrap.wrap(sentence, _LONGEST)]
