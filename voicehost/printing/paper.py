"""A PDF document that can set any text that people may have put in a deck."""

import logging
from collections.abc import Iterable
from importlib import resources

from fpdf import FPDF
from fpdf.fonts import TTFFont

from voicehost.printing.outline import Printout
from voicehost.printing.typefaces import fonts_for

MILLIMETRES_TO_A_POINT = 25.4 / 72
_MARK = "\ufffd"
_VARIATIONS = "\ufe0e\ufe0f"  # They choose how an emoji looks, and few fonts have them.
_LEADING = 1.25


class Paper(FPDF):
    """Pages in millimetres, laid out by their caller."""

    def __init__(self, title: str, size: str, texts: Iterable[str]) -> None:
        super().__init__(format=size)
        logging.getLogger("fontTools").setLevel(logging.ERROR)
        self.set_title(title)
        self.set_lang("en")
        self.set_creator("voicehost")
        self.set_auto_page_break(False)
        self.alias_nb_pages("")  # Or "{nb}" on a card would become the number of pages.
        self.c_margin = 0
        self._missing = self._load_fonts(set("".join(texts)) - set(_VARIATIONS))

    def _load_fonts(self, wanted: set[str]) -> set[str]:
        """Load our fonts and any others that are needed, and return what none of them has."""
        for name in ("text", "emoji"):
            with resources.as_file(resources.files(__package__) / f"fonts/{name}.ttf") as path:
                self.add_font(name, fname=path)
            wanted -= set(map(chr, getattr(self.fonts[name], "cmap", ())))
        fallbacks = ["text", "emoji"]
        for path, found in fonts_for(wanted):
            fallbacks.append(f"other{len(fallbacks)}")
            self.add_font(fallbacks[-1], fname=path)
            wanted -= found
        self.set_font("text")
        self.set_fallback_fonts(fallbacks)
        self.set_text_shaping(True, features={"liga": False})
        return wanted

    def shown(self, text: str) -> str:
        """Return text with a mark for each character that no font has."""
        return "".join(_MARK if c in self._missing else c for c in text if c not in _VARIATIONS)

    def width_of(self, text: str, points: float) -> float:
        self.set_font_size(points)
        return self.get_string_width(self.shown(text))

    def height_of(self, text: str, points: float, width: float) -> float:
        """Return the height that `put` would fill."""
        line = points * MILLIMETRES_TO_A_POINT * _LEADING
        if self.width_of(text, points) < width:
            return line
        lines = self.multi_cell(width, line, self.shown(text), dry_run=True, output="LINES")
        assert isinstance(lines, list)
        return line * len(lines)

    def put(
        self, text: str, points: float, x: float, y: float, width: float, align: str = "L"
    ) -> None:
        """Set text from `y` down, on as many lines as it needs."""
        line = points * MILLIMETRES_TO_A_POINT * _LEADING
        self.set_xy(x, y)
        if self.width_of(text, points) < width:  # Breaking lines costs far more than measuring.
            self.cell(width, line, self.shown(text), align=align)
        else:
            self.multi_cell(width, line, self.shown(text), align=align)

    def finish(self) -> Printout:
        for font in self.fonts.values():
            if isinstance(font, TTFFont) and "CBDT" in font.ttfont:
                # fpdf2 reads a picture once for each text that shows it, and fontTools would let
                # go of its bytes after the first, unless it has been unpacked beforehand.
                for glyph in font.ttfont["CBDT"].strikeData[0].values():
                    glyph.decompile()
        return Printout(bytes(self.output()), frozenset(self._missing))
