"""Head-and-shoulders portraits, drawn from a character's `Look`."""

from game.ui.portraits.art import DRESSES, MARKS, Mood
from game.ui.portraits.photo import portrait

__all__ = ["DRESSES", "MARKS", "Mood", "portrait"]
