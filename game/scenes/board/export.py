"""Saving the whole board as a picture."""

import io
import re
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs
import pygame

from game.scenes.board.desk import Desk
from game.scenes.board.toasts import Toasts
from game.ui.canvas import Canvas
from game.ui.poster import poster


def export(desk: Desk, toasts: Toasts, like: Canvas) -> None:
    say = desk.stage.say
    folder = platformdirs.user_pictures_path() / say("title.name")
    title = " ".join(re.findall(r"\w+", desk.dossier.plot.title))[:60]
    try:
        png = io.BytesIO()
        pygame.image.save(poster(like, desk.dossier, desk.board), png, "png")
        path = _write(folder, f"{title} {datetime.now():%Y-%m-%d %H.%M}".strip(), png.getvalue())
    except (OSError, pygame.error) as error:
        cause = getattr(error, "strerror", None) or error
        toasts.warn(say("export.failed_title"), say("export.failed", folder=folder, cause=cause))
    else:
        toasts.inform("export", say("export.saved_title"), say("export.saved", path=path))


def _write(folder: Path, stem: str, png: bytes) -> Path:
    """Never over another picture, and never half of one."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = (folder / (f"{stem} ({n}).png" if n > 1 else f"{stem}.png") for n in count(1))
    path = next(path for path in paths if not path.exists())
    try:
        path.write_bytes(png)
    except OSError:
        path.unlink(missing_ok=True)
        raise
    return path
