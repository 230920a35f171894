"""Italian."""

from game.language.base import Language

ITALIAN = Language(
    "it",
    ("«", "»"),
    ("e", "o"),
    weekdays="lunedì martedì mercoledì giovedì venerdì sabato domenica",
    months="gennaio febbraio marzo aprile maggio giugno "
    "luglio agosto settembre ottobre novembre dicembre",
)
