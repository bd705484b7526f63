"""The page as the table's loop sees it: one more channel."""

from collections.abc import Callable, Mapping

from voicehost.messages import Heard, Input, Line, Notice, View
from voicehost.page.captions import Captioner
from voicehost.page.network import listen
from voicehost.page.room import Room
from voicehost.page.server import Server
from voicehost.table.channel import Channel, Inbox


class Page(Channel):
    """Serves the table's page and the seats, on loopback unless `lan` is set.

    `on_links` gets the table's address and each seat's, at the first `show` and after any change.
    """

    def __init__(
        self,
        lan: bool,
        port: int = 0,
        on_links: Callable[[str, Mapping[str, str]], None] = lambda table, seats: None,
    ) -> None:
        self._lan = lan
        self._port = port
        self._on_links = on_links
        self._links: Mapping[str, str] | None = None
        self._captioner = Captioner()
        self._server: Server | None = None

    def open(self, inbox: Inbox) -> None:
        self._inbox = inbox
        listener, address = listen(lan=self._lan, port=self._port)
        self._room = Room(address, self._post)
        self._server = Server(listener, self._room)

    def start(self) -> None:
        if self._lan:
            self._post(Notice(self.invitation()))

    def invitation(self) -> str:
        """Return how to join, in words to be said aloud. The page must be open."""
        address = self._room.address
        if not address.shared:
            cure = "Connect it to your Wi-Fi and start again" if self._lan else "Start with --lan"
            return f"The page is open only on this computer. {cure} to let phones join."
        return f"To join by phone, open {address} and enter {self._room.door.spoken()}."

    def heard(self, heard: Heard, *, move: bool) -> None:
        if move:
            self._captioner.hear(heard)

    def say(self, line: Line) -> bool:
        if line.to or line.via:
            return False
        self._captioner.say(line.text)
        return self._room.browsers > 0

    def show(self, view: View) -> None:
        assert self._server, "The loop opens a channel before it shows anything."
        links = self._server.call(self._room.show(view, self._captioner.finish()))
        if links != self._links:
            self._links = links
            self._on_links(self._room.table_link, links)

    def close(self) -> None:
        if self._server:
            self._server.stop()
            self._server = None

    def _post(self, message: Input) -> None:
        if isinstance(message, Notice):
            self._captioner.expect_aside(message.text)
        self._inbox.post(message)
