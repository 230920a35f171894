import pygame
import pytest
from msgspec.structs import replace

from game.model.text import clean
from game.rules.moves import Ask
from tests.support.example_inquiry import example_inquiry

MARKUP = "<img src=x> %{v} {0} pygame-gui.Close &amp;"
HOSTILE = [
    MARKUP,
    "\N{HEAVY BLACK HEART}\N{VARIATION SELECTOR-16}",
    "a\N{VARIATION SELECTOR-16}q\N{COMBINING ACUTE ACCENT}",
    "\0\ud800\N{ZERO WIDTH SPACE}\N{RIGHT-TO-LEFT OVERRIDE}\N{HANGUL FILLER}",
    "line\r\nline\ttab",
    "👩‍👩‍👧 探偵 שלום क्षि",
    "W" * 5000,
]


def open_entry(launch, alcyon, entry):
    case = example_inquiry() if entry == "question" else alcyon
    player = launch() if entry in ("new_case", "settings") else launch(case=case)
    if entry == "string":
        player.drag(player.pin("ida"), player.card("tom"))
    else:
        player.click(entry)
    if entry == "settings":
        player.click("tab:model")
        player.click("key")
    return player


@pytest.mark.parametrize(
    "entry", ["add_card", "string", "filter", "snapshots", "new_case", "question", "settings"]
)
def test_whatever_is_typed_or_pasted_stays_text(launch, alcyon, monkeypatch, entry):
    player = open_entry(launch, alcyon, entry)
    field = player.stack.top.field

    for text in HOSTILE:
        monkeypatch.setattr(pygame.scrap, "get_text", lambda text=text: text)
        player.press("mod+a")
        player.send(pygame.TEXTINPUT, text=text.replace("\0\ud800", ""))
        for chord in ("home", "delete", "shift+right", "mod+v", "end", "backspace", "mod+v"):
            player.press(chord)
        assert field.value == clean(field.value)
        assert len(field.value) <= field.limit

    player.press("mod+a")
    player.type(MARKUP[:40])
    assert field.value == MARKUP[:40]
    player.press("return")
    if entry == "new_case":
        assert player.sees("That is not a case code.")
    elif entry == "settings":
        player.wait_for("MessagePopup")
        assert player.stack.voice.keys.look_up("").result() == MARKUP[:40].strip()
    else:
        assert MARKUP[:40].strip() in repr((player.match, player.stack.session.viewpoint))
        assert player.stack.session.save()


@pytest.mark.painted
@pytest.mark.parametrize("size", [(1, 1), (200, 900), (450, 254)])
def test_typing_survives_a_window_shrunk_to_nothing(player, size):
    player.click("add_card")
    player.type("half a ")

    player.resize(size)
    player.resize((1280, 720))
    player.type("thought")

    assert player.stack.top.field.value == "half a thought"


def test_a_model_and_a_script_full_of_hostile_text_stay_text(launch):
    case, text = example_inquiry(), " ".join(HOSTILE).replace("\ud800", "")
    spots = tuple(replace(spot, name=MARKUP, nothing=text) for spot in case.plan.spots)
    scripts = {who: replace(script, brush_offs=(text,)) for who, script in case.scripts.items()}
    player = launch(case=replace(case, plan=replace(case.plan, spots=spots), scripts=scripts))
    player.search("stage", "stage-throne")
    player.stack.session.play(Ask("ida", None, "Well?", voiced=MARKUP))

    player.press("q")
    assert player.sees(MARKUP)
    player.ask("cheese")

    assert player.sees("WWWW")
    assert player.stack.session.save()


@pytest.mark.painted
def test_a_case_full_of_hostile_text_can_be_played_to_its_end(launch, alcyon):
    def spoil(things, *names):
        texts = [*HOSTILE, "", "\N{ZERO WIDTH SPACE}"]
        return tuple(
            replace(thing, **dict.fromkeys(names, texts[-i % len(texts)].replace("\ud800", "")))
            for i, thing in enumerate(things)
        )

    case = replace(
        alcyon,
        plot=replace(alcyon.plot, title=HOSTILE[-1], text=MARKUP),
        characters=spoil(alcyon.characters, "name", "job", "text"),
        files=spoil(alcyon.files, "title", "text"),
        handbook=spoil(alcyon.handbook, "section", "title", "text"),
    )
    player = launch(case=case)
    player.read_everything()
    for popup in ("plot", "handbook", "filter"):
        player.click(popup)
        player.press("escape")
    player.click("night")
    player.press("return")
    player.accuse("tom")
    player.click("see_proof")

    assert (player.screen, player.match.outcome) == ("ProofScene", "solved")
