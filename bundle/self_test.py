"""`red-string self-test`, in a build: the parts that no command reaches. It opens no socket."""

import json
import os
import tempfile
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

_SCRIPTS = ("game.__main__", "game.server.store.migrations.env")  # These run when imported.


def run() -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import argon2
    import psycopg
    from keyring.backend import KeyringBackend, get_all_keyring
    from PIL import Image

    import game
    from game.storage.pictures.importing import picture_from
    from game.storage.pictures.stored import pixels_of

    modules = [each.name for each in walk_packages(game.__path__, "game.")]
    for name in modules:
        if name not in _SCRIPTS:
            import_module(name)
    for name in ("pygame.mixer", "pygame.sndarray", "socksio"):
        import_module(name)
    with tempfile.TemporaryDirectory() as folder:
        for path in (Path(folder, "picture.png"), Path(folder, "picture.jpg")):
            Image.new("RGB", (400, 300), "red").save(path)
            pixels_of(picture_from(path))
    hasher = argon2.PasswordHasher()
    hasher.verify(hasher.hash("silk"), "silk")
    get_all_keyring()
    found = {
        "modules": modules,
        "keyrings": [each.__module__ for each in KeyringBackend._classes],
        "libpq": psycopg.pq.__impl__,
        "library_path": os.environ.get("LD_LIBRARY_PATH"),
    }
    print(json.dumps(found))
    return 0
