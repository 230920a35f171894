"""Theme packs: the folders under assets/themes."""

from game.generator.themes.loading import FaultyPack, load_theme, themes

__all__ = ["FaultyPack", "load_theme", "themes"]
