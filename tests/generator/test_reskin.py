import re

import msgspec
import pytest
from msgspec.structs import replace

from game.generator.codes import Code
from game.generator.pipeline import generate_from
from game.generator.reskin import (
    BadSkin,
    Skin,
    neutral_pack,
    reskinned,
    tidied,
)
from game.generator.themes import themes
from game.model.case import DIFFICULTIES
from game.solver.proof import proven
from tests import prose, sweeps


def each(text):
    return tuple(text.split(", "))


BAKERY = Skin(
    venue="Red Crust Bakery",
    era="future",
    chief="master baker",
    chief_gender="woman",
    treasure="Earth sourdough starter",
    equipment="solar oven",
    showpiece="jubilee cake",
    workplace="oven bay",
    showplace="shop front",
    rooms=each(
        "flour silo, proving room, airlock, wheat dome, icing room, rover garage, canteen, "
        "yeast lab, water plant, packing bay, radio shack, observation deck"
    ),
    jobs=each(
        "miller, air inspector, pastry chef, counter manager, oven engineer, wheat grower, "
        "rover driver, accountant, dough mixer, apprentice"
    ),
    women=each("Amara, Yuki, Zofia, Priya, Inés, Freya"),
    men=each("Kofi, Dmitri, Mateo, Arjun, Lars, Wei"),
    surnames=each("Okafor, Tanaka, Novak, Reyes, Lindgren, Bashir, Duval, Castellan"),
)
ABBEY = Skin(
    venue="Abbey of Wendmere",
    era="past",
    chief="abbot",
    chief_gender="man",
    treasure="saint's finger",
    equipment="great wine press",
    showpiece="illuminated psalter",
    workplace="press house",
    showplace="chapter house",
    rooms=each(
        "scriptorium, refectory, cloister, chapel, herb garden, brewhouse, library, dormitory, "
        "kitchen, vestry, bell tower, almonry"
    ),
    jobs=each(
        "cellarer, sacristan, precentor, almoner, infirmarian, beekeeper, pardoner, scribe, "
        "bell ringer, novice"
    ),
    women=each("Maud, Edith, Agnes, Hawise, Sibyl, Joan"),
    men=each("Anselm, Odo, Wulfric, Piers, Godwin, Hamo"),
    surnames=each("Ashby, Blount, Crewe, Daubeny, Fitzwarin, Gifford, Lacy, Mortain"),
)
DOG_SHOW = Skin(
    venue="Harrowby Dog Show",
    era="present",
    chief="show secretary",
    chief_gender="woman",
    treasure="silver challenge cup",
    equipment="agility course",
    showpiece="champion's portrait",
    workplace="agility arena",
    showplace="winners' enclosure",
    rooms=each(
        "grooming tent, judges' lounge, kennel block, tea tent, vet's office, puppy pen, "
        "collecting ring, press box, trade hall, wash bay, entries office, exercise yard"
    ),
    jobs=each(
        "senior judge, ring steward, poodle breeder, caterer, vet, trainer, announcer, handler, "
        "groomer, dog walker"
    ),
    women=each("Pamela, Shirin, Bev, Tessa, Nkechi, Morag"),
    men=each("Clive, Ravi, Keith, Duncan, Femi, Gareth"),
    surnames=each("Appleyard, Bickley, Chowdhury, Dunmore, Eze, Fairclough, O'Hare, Pugh"),
)
HOSTILE = [
    "{culprit}",
    "<room1>",
    "<img src=x>",
    "room 101",
    "half past nine",
    "midnight",
    "Novak did it",
    "Stop. Arrest him",
    "a room with far too many words",
    "x" * 5000,
    "🥐",
    "\x00\u200b",
    "",
]


def test_the_neutral_pack_is_valid_and_is_not_offered_as_a_theme():
    assert neutral_pack().theme.id not in themes()


def test_every_placeholder_in_a_sentence_follows_the():
    pack = msgspec.json.encode(neutral_pack()).decode()
    before = set(re.findall(r"(\w+) <\w+>", pack))
    assert {word.lower() for word in before} <= {"the", "next", "new", "missing", "other"}


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize(
    ("skin", "seeds"), [(BAKERY, (0, 3)), (ABBEY, (1, 4)), (DOG_SHOW, (2, 5))], ids=range(3)
)
def test_a_skinned_case_is_proven_clean_and_in_the_skins_words(skin, seeds, difficulty):
    for seed in sweeps.sample(seeds, 2, DIFFICULTIES.index(difficulty)):
        case = generate_from(reskinned(skin), Code("anywhere", difficulty, seed))
        assert proven(case, truth=case.evening).solution == case.solution
        assert list(prose.faults(case)) == []
        assert not re.search("[<>]", msgspec.json.encode(case).decode())
        assert skin.venue in case.plot.setting
        things = (skin.treasure, skin.equipment, skin.showpiece)
        assert any(thing.lower() in case.plot.text.lower().replace("’", "'") for thing in things)
        assert {f"the {room}" for room in skin.rooms} & set(case.names.values())
        for person in case.characters:
            first, last = person.name.replace("’", "'").split()
            assert first in (skin.women if person.look.gender == "woman" else skin.men)
            assert last in skin.surnames
            assert person.job.lower() in (skin.chief, *skin.jobs)
            assert person.job.lower() in person.aliases
        assert case.characters[0].talks


def test_the_longest_entries_keep_within_the_packs_word_limits():
    single = ("venue", "chief", "treasure", "equipment", "showpiece", "workplace", "showplace")
    skin = replace(
        BAKERY,
        **{field: f"grand old {field}" for field in single},
        rooms=tuple(f"grand old {letter}room" for letter in "abcdefghijkl"),
        jobs=tuple(f"grand old {letter}job" for letter in "abcdefghij"),
    )
    assert reskinned(skin).theme.rooms["room12"] == "the grand old lroom"


def test_what_is_harmless_is_tidied():
    untidy = replace(
        BAKERY,
        venue="the red crust bakery",
        chief="A  Master Baker.",
        rooms=[*(f" The {room.title()} " for room in BAKERY.rooms), "spare room"],
        jobs=[job.replace(" ", "_") for job in ("millers", *BAKERY.jobs[1:])],
        men=[name.upper() for name in BAKERY.men],
    )
    assert tidied(untidy) == tidied(BAKERY)


@pytest.mark.parametrize("entry", HOSTILE, ids=range(len(HOSTILE)))
def test_nothing_but_a_name_gets_in(entry):
    for field in ("venue", "chief", "treasure"):
        with pytest.raises(BadSkin, match=f"no {field} that was a name"):
            reskinned(replace(BAKERY, **{field: entry}))
    assert tidied(replace(BAKERY, showplace=entry)).showplace == "waiting room"
    lists = ("rooms", "jobs", "women", "men", "surnames")
    laced = replace(BAKERY, **{field: (entry, *getattr(BAKERY, field)) for field in lists})
    assert tidied(laced) == tidied(BAKERY)


@pytest.mark.parametrize(
    "room", ["Main Hall", "hall", "strong room", "wine cellar", "clock tower", "Airlocks", "bay"]
)
def test_a_room_that_could_be_taken_for_another_gives_way_to_stock(room):
    skin = tidied(replace(BAKERY, rooms=(*BAKERY.rooms[:-1], room)))
    assert skin.rooms == (*BAKERY.rooms[:-1], "waiting room")


@pytest.mark.parametrize("field", ["rooms", "jobs"])
def test_a_list_that_is_mostly_repeats_is_refused(field):
    with pytest.raises(BadSkin, match=f"2 usable and different {field}"):
        reskinned(replace(BAKERY, **{field: ("galley", "The Galley", "cook") * 4}))


@pytest.mark.parametrize("treasure", ["scarlet cloak", "golden thimble", "solar oven"])
def test_an_object_cannot_be_a_clue_or_another_object(treasure):
    with pytest.raises(BadSkin, match=r"no treasure|no equipment"):
        reskinned(replace(BAKERY, treasure=treasure))


@pytest.mark.parametrize("treasure", ["gold coins", "jars of honey"])
def test_a_plural_would_not_agree_with_the_packs_verbs(treasure):
    with pytest.raises(BadSkin, match="no treasure"):
        tidied(replace(BAKERY, treasure=treasure))
    assert tidied(replace(BAKERY, treasure="box of pearls")).treasure == "box of pearls"


def test_a_venue_may_have_a_longer_name():
    skin = replace(BAKERY, venue="the inn of the seven stars")
    assert reskinned(skin).theme.venues == ("the Inn of the Seven Stars",)


def test_a_shortage_of_names_is_made_up_from_stock():
    given = each("Okafor, Olsen, Ólafs, Miller, Green, Lunch, Van Dyke, Reyes")
    skin = tidied(replace(BAKERY, surnames=given, women=("Reyes", "Kim"), men=("Kim",)))
    assert skin.surnames[:3] == ("Okafor", "Reyes", "Arden")
    assert len({name[0] for name in skin.surnames}) == 8
    assert skin.women[0] == "Kim"
    assert len({*skin.surnames, *skin.women, *skin.men}) == 20
