"""What goes along with a match, by the first word of its origin."""

from game.scenes.stage import Companion

COMPANIONS: dict[str, type[Companion]] = {}
