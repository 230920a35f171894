"""The highlighter pen: the one passage that is marked, by dragging, by keys or by a search."""

from dataclasses import dataclass

from game.model.board import Passage


@dataclass
class Marker:
    """`seek` asks the reader to scroll the passage into view when it is next drawn."""

    passage: Passage | None = None
    seek: bool = False

    def show(self, passage: Passage | None) -> None:
        self.passage, self.seek = passage, True
