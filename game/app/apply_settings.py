"""Keeping the skin, the font and the keys in step with the settings."""

from game.app.memory import caches_in
from game.assets import address_player_in
from game.storage.settings import Settings
from game.ui.gfx.skin import Skin
from game.ui.text import fonts
from game.ui.widgets import key_bindings


class AppliedSettings:
    """`skin` is a new object whenever things are to look different, so it can key a cache."""

    def __init__(self, settings: Settings) -> None:
        self.skin = Skin(settings.skin)
        self._settings = settings
        address_player_in(settings.language)
        key_bindings.put_in_force(dict(settings.keys))
        if fonts.use_legible(settings.legible_font):
            _forget_pictures()

    def follow(self, settings: Settings) -> None:
        before, self._settings = self._settings, settings
        address_player_in(settings.language)
        if settings.keys != before.keys:
            key_bindings.put_in_force(dict(settings.keys))
        if _look(settings) != _look(before):
            self.skin = Skin(settings.skin)
            fonts.use_legible(settings.legible_font)
            _forget_pictures()


def _look(settings: Settings) -> tuple[object, ...]:
    return settings.skin, settings.legible_font, settings.language


def _forget_pictures() -> None:
    """All of them, since the font is in none of the keys."""
    for kept in caches_in("game.ui.", "game.scenes."):
        kept.cache_clear()
