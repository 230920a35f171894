import pygame
from pygame import Surface

from game.ui.floor_plan.furniture_art import drawn


def test_a_drawing_has_the_order_of_colours_that_blits_quickly_and_is_still_clear():
    picture = drawn('<rect width="5" height="10" fill="#c80a1e"/>', (10, 10), (10, 10))
    (ground := Surface((10, 10))).fill("blue")

    ground.blit(picture)

    assert picture.get_masks() == Surface((1, 1), pygame.SRCALPHA).get_masks()
    assert [ground.get_at((x, 5))[:3] for x in (2, 8)] == [(200, 10, 30), (0, 0, 255)]
