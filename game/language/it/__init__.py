"""Italian."""

from game.language.base import Language

ITALIAN = Language("it", "it", ("«", "»"), ("e", "o"))
