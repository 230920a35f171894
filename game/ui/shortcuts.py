"""The keys that press each control. "mod" is Ctrl, or Cmd on macOS."""

import re
import sys

import pygame

from game.ui.parts import parts
from game.ui.words import Words

_ENTER = ("return", "enter")
USUAL: dict[str, tuple[str, ...]] = {
    "back": ("escape",),
    "cancel": ("escape",),
    "close": ("escape",),
    "yes_leave": _ENTER,
    "yes_night": _ENTER,
    "continue": _ENTER,
    "start": _ENTER,
    "begin": _ENTER,
    "done": (*_ENTER, "escape"),
    "pin_up": _ENTER,
    "tie_own": _ENTER,
    "take_snapshot": _ENTER,
    "see_proof": _ENTER,
    "new_case": ("n",),
    "under_way": ("u",),
    "archive": ("a",),
    "quit": ("mod+q",),
    "menu": ("escape",),
    "leave": ("mod+w",),
    "plot": ("p",),
    "handbook": ("b",),
    "notices": ("m",),
    "hint": ("mod+i",),
    "review": ("mod+r",),
    "night": ("mod+l",),
    "pause": ("space",),
    "resume": ("space", "escape", *_ENTER),
    "accuse": ("a",),
    "undo": ("mod+z",),
    "redo": ("mod+shift+z", "mod+y"),
    "add_card": ("n",),
    "tie": ("s",),
    "select": ("v",),
    "tidy": ("t",),
    "lock": ("l",),
    "unlock": ("l",),
    "remove": ("delete", "backspace"),
    "filter": ("mod+f",),
    "clear_filters": ("mod+shift+f",),
    "snapshots": ("mod+s",),
    "zoom_out": ("-",),
    "zoom_in": ("+", "="),
    "fit": ("f",),
    "index": ("i",),
    "compare": ("c",),
    "tie_these": ("shift+s",),
    "next_unread": ("u",),
    "hide_reader": ("r",),
    "show_reader": ("r",),
    "string_kind:clears": ("mod+1",),
    "string_kind:contradicts": ("mod+2",),
    "string_kind:motive": ("mod+3",),
    "reverse": ("mod+r",),
    "cut": ("mod+d",),
    "next": ("right", "space", *_ENTER),
    "finish": _ENTER,
    "submit": ("mod+return",),
    "dismiss": ("d",),
    "swap": ("x",),
    "previous": ("left",),
    "settings": ("mod+,",),
    "save": _ENTER,
    "test_connection": ("mod+t",),
    "search_rooms": ("e",),
    "search_rooms:away": ("mod+e",),
    "question": ("q",),
    "question:away": ("q",),
    "whole_plan": ("escape", "backspace"),
    "pause:typing": ("mod+p",),
    "send": _ENTER,
    "stop_waiting": ("escape",),
    "show_file": ("mod+return",),
    "built_in": _ENTER,
}
USUAL |= {name: tuple(keys) for part in parts("keys") for name, keys in part.items()}
SHORTCUTS = dict(USUAL)  # Those in force, with the player's changes.
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META


def chord(key: int, mod: int, typed: str) -> str:
    if typed in ("+", "-"):  # Many layouts need Shift for these.
        return typed
    # Windows reports AltGr, which types letters, as Ctrl and Alt: so Alt comes first in a chord.
    held = (("alt", pygame.KMOD_ALT), ("mod", COMMAND), ("shift", pygame.KMOD_SHIFT))
    return "+".join([*(name for name, mask in held if mod & mask), pygame.key.name(key)])


def written(name: str, say: Words) -> str:
    """A control's shortcut as its tooltip shows it, or nothing."""
    return spelled(next(iter(SHORTCUTS.get(name, ())), ""), say)


def spelled(keys: str, say: Words) -> str:
    """A chord as it is printed on the player's keyboard."""
    command = "cmd" if sys.platform == "darwin" else "ctrl"
    names = (command if key == "mod" else key for key in re.split(r"(?<=\w)\+(?=.)", keys))
    return "+".join(say(f"key.{k}") if f"key.{k}" in say else k.title() for k in names)
