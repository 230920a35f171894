import pygame
import pytest

from game.storage.saves import Saves
from tests.example_case import example_case
from tests.scenes.player import Player


@pytest.fixture(scope="session")
def alcyon():
    return example_case()


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Start the game, as often as a test likes, on one folder of saves."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    players = []

    def start(**arrival):
        players.append(Player(Saves(tmp_path / "saves"), **arrival))
        return players[-1]

    yield start
    for player in players:
        player.stage.close_match()
    pygame.display.quit()


@pytest.fixture
def player(launch, alcyon):
    """Someone at the board of the Alcyon case."""
    return launch(case=alcyon)
