"""The game's fonts, cut down to the letters that a page uses."""

from io import BytesIO

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from game.handout.pictures import embedded
from game.ui.text.font_files import packaged

_FACES = {
    "Book": ("Lora", 400, "normal"),
    "Slant": ("Lora", 400, "italic"),
    "Display": ("Playfair Display", 400, "normal"),
    "Typed": ("IBM Plex Mono", 400, "normal"),
    "Stamp": ("IBM Plex Mono", 700, "normal"),
    "Hand": ("Kalam", 400, "normal"),
}
_UNUSED_TABLES = ["gvar", "fvar", "avar", "HVAR", "MVAR", "STAT", "GSUB", "GPOS", "GDEF", "meta"]


def font_rules(text: str) -> str:
    letters = text + text.upper() + "0123456789"
    return "".join(
        f'@font-face{{font-family:"{name}";src:url({_cut(*face, letters)})}}\n'
        for name, face in _FACES.items()
    )


def _cut(family: str, weight: int, style: str, letters: str) -> str:
    options = subset.Options(hinting=False, name_IDs=["*"])  # The names include the licence.
    cutter, file = subset.Subsetter(options), BytesIO()
    cutter.populate(text=letters)
    with TTFont(packaged(family, weight, style), recalcTimestamp=False) as font:
        for table in set(font.keys()) & {*_UNUSED_TABLES}:
            del font[table]  # The cutter would read them before it dropped them.
        cutter.subset(font)
        font.flavor = "woff"
        font.save(file)
    return embedded(file.getvalue(), "font/woff")
