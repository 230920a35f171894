import re
import shutil

import pytest

from game.generator.lines import Line
from game.generator.themes import FaultyPack, load_theme, themes
from game.generator.themes.loading import FOLDER, read_pack
from game.ui.portraits.art import DRESSES


@pytest.mark.parametrize("theme", themes())
def test_every_role_wears_something_that_can_be_drawn(theme):
    pack = load_theme(theme)

    assert {part.dress for part in (pack.theme.victim, *pack.cast.roles)} <= set(DRESSES)


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("cast", r"\{when\}", "then", r"cast.toml: roles\[0\]\.\w+\[0\] needs the slot \{when\}"),
        ("cast", r"\{room\}", "{room} {hat}", r"cast.toml: roles\[0\].* slot \{hat\}"),
        ("cast", r"\{room\}", "{room} {", r"cast.toml: roles\[0\].* stray brace"),
        ("cast", r"\{room\}", "{room}" + " on" * 30, r"cast.toml: roles\[0\].* may have 1 to"),
        (
            "cast",
            r'other = "\w+"',
            'other = "ghost"',
            r"cast.toml: roles\[0\].histories\[0\].other",
        ),
        ("places", r'room = "\w+"', 'room = "moon"', r"places.toml: places\[0\].room names “moon”"),
        ("crimes", r"briefing =", "breifing =", r"crimes.toml: .*breifing.*crimes\[0\]"),
        ("people", "the home at Bexhill", "a home", r"people.toml: roles.dowager.motives must"),
        ("people", r'roles = \["\w+"', 'roles = ["ghost"', r"people.toml: ties\[0\].roles"),
        ("theme", r"year = \d+", 'year = "then"', r"theme.toml: .*\$.year"),
        ("theme", r"\[rooms\]", '[rooms]\nmoon = "the moon"', r"theme.toml: plans\[0\].*moon"),
        ("theme", r'id = "manor"', 'id = "other"', r"theme.toml: id must be"),
        ("papers", r"=", "", r"papers.toml: .*line \d+"),
    ],
)
def test_a_faulty_pack_is_refused_with_the_file_and_key(tmp_path, file, old, new, message):
    pack = shutil.copytree(FOLDER / "manor", tmp_path / "manor")
    path = pack / f"{file}.toml"
    path.write_text(re.sub(old, new, path.read_text(encoding="utf-8"), count=1), encoding="utf-8")

    with pytest.raises(FaultyPack, match=f"manor/{message}"):
        read_pack(pack)


@pytest.mark.parametrize("theme", themes())
def test_a_suspect_with_a_guise_and_a_keepsake_has_two_titles_for_them(theme):
    people = load_theme(theme).people
    keepsakes = {m.keepsake.title for role in people.roles.values() for m in role.motives.values()}

    assert keepsakes & {guise.found.title for guise in people.guises} == set()


def test_a_line_may_not_end_on_a_possessive_that_would_read_her_for_hers():
    line = Line(12, may="person")

    assert "not “hers”" in "".join(line.faults("The receipt is {his}, and so is the hat."))
    assert not [*line.faults("It is {his} receipt, and {his} hat.")]
