"""The evening as it really went, played out on the floor plan."""

from game.scenes.reconstruction.scene import ReconstructionScene

__all__ = ["ReconstructionScene"]
