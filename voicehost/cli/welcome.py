"""`voicehost` with no command: offers the saved game, or sets one up aloud."""

import argparse

from voicehost.cli import flags, hosting
from voicehost.dialogue.conversation import Conversation
from voicehost.dialogue.game import Reply
from voicehost.table.store import Store

add_arguments = flags.add_to


def run(args: argparse.Namespace) -> int:
    return hosting.run(args, _begin)


def _begin(_: argparse.Namespace, conversation: Conversation, store: Store) -> Reply:
    return conversation.set_up(saved=store.unfinished(conversation.restore))
