from dataclasses import replace
from typing import get_args

import pygame
import pytest
from pygame import FRect, Vector2

from game.model.board import Board
from game.storage.parsing.whodunnit import converted
from game.ui.board.card_faces import card_of
from game.ui.documents.sheet_body import set_body
from game.ui.documents.sheets import draw_heading, sheet_height
from game.ui.documents.stationery import Form, Period, Stationery, form_of
from game.ui.gfx.canvas import Canvas
from game.ui.text.text_column import Column
from tests.scenes.board.test_board import with_texts
from tests.support.whodunnit_case import whodunnit

TEXTS = {
    "1": "Nora left at twenty past nine. The door was shut. It rained.",
    "2": "8.15  Locked up.\n9.20  Heard a zither.",
    "3": "Nothing.\n" * 60 + "A zither, at last.",
}


@pytest.fixture
def reader(launch, alcyon):
    player = launch(case=with_texts(alcyon, TEXTS))
    player.click(player.card("1"))
    return player


def marked(player):
    passage = player.board_state.marker.passage
    return passage and player.board_state.card(passage.card).text[passage.start : passage.end]


def notes(player):
    return [note.text for note in player.match.board.notes.values()]


def test_clicking_a_time_lights_the_cards_that_mention_it_until_it_is_undone(reader):
    for undo in (lambda: reader.click("mention:1:13"), lambda: reader.press("escape")):
        reader.click("mention:1:13")
        faded = reader.board_state.render_state({}).faded_cards
        assert not faded & {"1", "2"}
        assert "3" in faded
        assert reader.sees("mentioning 9.20")

        undo()
        assert (reader.board_state.render_state({}).faded_cards, reader.screen) == (
            set(),
            "BoardScene",
        )


def test_a_passage_is_swept_pinned_kept_and_leads_back_to_its_file(reader, launch):
    reader.drag(*(reader.controls[f"mention:1:{at}"].box.midleft + Vector2(3, 0) for at in (0, 13)))
    assert (marked(reader), reader.stack.session.viewpoint.filters.mention) == (
        "Nora left at twenty",
        None,
    )
    reader.click("pin_passage")
    reader.close_window()

    reader = launch(resume=True)
    reader.board_state.read("note-1")
    assert reader.sees(f"From: {reader.board_state.card('1').title}")
    assert "edit:note-1" not in reader.controls
    reader.click("open_source")
    assert (reader.match.open_cards, marked(reader)) == (("1",), "Nora left at twenty")

    reader.press("mod+z")
    assert notes(reader) == []


def test_the_keyboard_pins_sentences_and_lights_names(reader):
    for chord in ("k", "down", "shift+down", "return"):
        reader.press(chord)
    assert notes(reader) == ["The door was shut. It rained."]

    for chord in ("right", "return"):
        reader.press(chord)
    assert reader.stack.session.viewpoint.filters.mention == "person:nora"

    for _ in range(2):
        reader.press("escape")
    assert (reader.stack.session.viewpoint.filters.mention, reader.screen) == (None, "BoardScene")


def test_a_hit_opens_its_card_highlighted_and_in_view(reader):
    reader.press("/")
    reader.type("ZITHER")
    assert reader.sees("2 matches")
    reader.press("return")
    assert (reader.match.open_cards, marked(reader)) == (("2",), "zither")

    for chord in ("/", "down", "down", "return"):
        reader.press(chord)
    reader.frame()

    assert reader.match.open_cards == ("3",)
    assert reader.sees("A zither, at last.")


def test_the_plot_chats_and_own_cards_are_searched_too(inquirer):
    inquirer.pin_note("Ask about the zither")
    inquirer.press("q")
    inquirer.ask("Do you play the zither?")
    inquirer.press("escape")

    inquirer.press("/")
    inquirer.type("zither")
    found = [hit.where for hit in inquirer.stack.top.hits]
    assert found == ["card", "chat", "chat"], "The note, the question and its answer."
    inquirer.click("hit:1")
    assert inquirer.sees("YOU Do you play the zither?")
    inquirer.click("question_them")
    assert inquirer.screen == "ChatScene"
    inquirer.press("escape")

    inquirer.press("/")
    inquirer.type(inquirer.board_state.dossier.plot.text[:25])
    inquirer.press("return")
    assert inquirer.screen == "PlotScene"


def test_at_the_largest_text_two_files_share_the_window_and_scroll(reader):
    reader.board_state.read("3", beside=True)
    reader.prefer(text_size=200)
    reader.settle()
    left, right = (reader.controls[f"page:{card}"].box for card in "13")
    assert 0 < left.left < left.right < right.left < right.right < 640

    for chord in ("k", *["down"] * 60):
        reader.press(chord)
    reader.frame()

    assert reader.sees("A zither, at last.")


@pytest.mark.parametrize(
    ("kind", "title", "year", "form"),
    [
        ("message", "Wire from the sweep", 1926, "telegram"),
        ("message", "Barista’s texts", 2025, "chat"),
        ("message", "Hall boy’s chit", 1926, "slip"),
        ("letter", "Acrobat’s postcard", 1898, "postcard"),
        ("letter", "The potman’s copy", 1953, "copy"),
        ("letter", "La copia del organista", 1926, "copy"),
        ("letter", "The rest of the card", 1953, "paper"),
        ("letter", "Tenants’ Concert programme", 1926, "notice"),
        ("letter", "Letter about the bill", 1926, "letter"),
        ("log", "Kennel gate register", 1936, "ledger"),
        ("log", "Library turnstile log", 2025, "printout"),
    ],
)
def test_a_files_form_follows_its_kind_title_and_year(kind, title, year, form):
    assert form_of(kind, title, year) == form


@pytest.mark.painted
def test_every_form_sets_all_of_its_text_on_the_sheet_and_knows_where(reader, alcyon):
    text = "Two  spaces,\u200b and a word: " + "long" * 30 + ".\n\n21:20  An entry. Another one."
    canvas = Canvas(pygame.display.get_surface(), 1, reader.game.skin, reader.stack.say)
    plain, periods = card_of(alcyon, Board(), "8"), get_args(Period)

    for number, form in enumerate(get_args(Form)):
        paper = Stationery(form, periods[number % len(periods)], 1926, "Somewhere")
        card = replace(plain, text=text, stationery=paper)
        sheet = FRect(0, 0, 300, sheet_height(canvas, card, 300, 15))
        page = draw_heading(canvas, sheet, card)
        lines = set_body(Column(canvas, page), card, 15)

        assert all(page.inflate(2, 2).contains(line.box) for line in lines), form
        traced = [
            (char, text[at])
            for line in lines
            for char, at in zip(line.words, line.offsets, strict=False)
            if char not in " -"
        ]
        assert all(char == source for char, source in traced), form
        assert len(traced) == len("".join(text.split())) - 1, form


def test_an_exhibit_is_listed_apart_and_offers_no_way_to_change_it(launch):
    player = launch(case=converted(whodunnit()))
    player.double_click(player.card("exhibit-1"))
    player.press("delete")

    assert (player.screen, notes(player)) == ("BoardScene", ["Bread knife"])
    assert player.sees("EXHIBITS Bread knife")
    assert "edit:exhibit-1" not in player.controls
    assert not player.controls["remove"].press
