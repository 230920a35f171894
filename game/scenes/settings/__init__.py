"""The settings: a sheet of tabs, which change nothing until they are saved."""

from game.scenes.settings.scene import SettingsScene

__all__ = ["SettingsScene"]
