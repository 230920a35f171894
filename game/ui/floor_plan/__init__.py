"""The point-and-click plan of the building, on which the player searches."""

from game.ui.floor_plan.view import FloorPlan

__all__ = ["FloorPlan"]
