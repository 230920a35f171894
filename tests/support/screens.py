from importlib import import_module
from pkgutil import walk_packages

from game import scenes
from game.scenes.navigation import load_usual_screens

_ONLINE = ("account.", "friends.", "enactment.shared")  # These bring the network with them.


def load_every_screen():
    """Of solo play."""
    load_usual_screens()
    for module in walk_packages(scenes.__path__, "game.scenes."):
        if not module.name.removeprefix("game.scenes.").startswith(_ONLINE):
            import_module(module.name)
