from random import Random

import pygame
from pygame import Rect, Surface

from game.ui.floor_plan.furniture_art import drawn
from game.ui.rooms.building import build
from game.ui.rooms.figure import UPRIGHT
from game.ui.rooms.kit import kit_of
from game.ui.rooms.painter import Camera, blank, painted


def test_a_drawing_has_the_order_of_colours_that_blits_quickly_and_is_still_clear():
    picture = drawn('<rect width="5" height="10" fill="#c80a1e"/>', (10, 10), (10, 10))
    (ground := Surface((10, 10))).fill("blue")

    ground.blit(picture)

    assert picture.get_masks() == Surface((1, 1), pygame.SRCALPHA).get_masks()
    assert [ground.get_at((x, 5))[:3] for x in (2, 8)] == [(200, 10, 30), (0, 0, 255)]


def test_a_rooms_parts_have_the_same_order_of_colours_as_its_picture():
    kit = kit_of("manor")
    figure = build(kit, "wing_chair", kit.sample(), Random(0))
    camera = Camera((0, 100, -600), 50 + 50j, 100, 1)

    part = painted([(figure, UPRIGHT)], camera, Rect(0, 0, 100, 100)).image

    assert part.width > 1
    assert part.get_masks()[:3] == blank((1, 1)).get_masks()[:3]
