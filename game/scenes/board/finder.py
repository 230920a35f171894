"""Looking for words in everything that the player has read or heard."""

from game.scenes.board.filters import FilterScene


class FindScene(FilterScene):
    pass
