"""Players of On the Other Side with a perfect memory, on a deck that tests can name."""

from players import Players

DECK = """name,side a,side b
monkey,The monkey holds a banana.,The monkey holds a peel.
worm,The worm has a leaf.,The worm has a full tummy.
bird,The bird sits in its nest.,The bird is flying.
kennel,A dog sits in the kennel.,The kennel is empty.
lamp,It is on.,It is off.
cake,The cake is whole.,The cake is crumbs.
"""


class Seekers(Players):
    def __init__(self, flags, seed=1, **room):
        super().__init__(f"other-side --seed {seed} {flags}", **room)

    @property
    def names(self):
        return [card["name"] for card in self["table"]]

    def ready(self):
        """Call "Ready!", and note the card that changed, its earlier side, and the others."""
        before = self["table"]
        self.type("Ready!")
        ((self.was, now),) = [
            it for it in zip(before, self["table"], strict=True) if it[0] != it[1]
        ]
        self.right = now["name"]
        self.wrong = [name for name in self.names if name != self.right]
        return self.told


def turned(name, flags):
    """Return a game in which the card of this name has just been turned for the first Seeker."""
    for seed in range(400):
        table = Seekers(flags, seed)
        if name in table.names:
            table.type(f"turn the {name}")
            table.ready()
            return table
    raise LookupError(name)
