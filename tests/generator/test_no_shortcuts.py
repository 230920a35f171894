"""A turn must be reasoned from. tests/benchmarks/cases/tells.py hunts for other shortcuts."""

import re
from collections import Counter
from random import Random
from statistics import mean

import pytest

from game.generator.plots.broken_habit import BrokenHabit
from game.generator.plots.copied_error import CopiedError
from game.generator.plots.fair_chains import fair_chain, origin
from game.generator.plots.hard_way import HardWay
from game.generator.plots.joined.fault_and_victim import FaultAndVictim
from game.generator.plots.wrong_victim import WrongVictim
from game.generator.themes.loading import load_theme, themes
from tests.generator.test_cases import forced

CHAINS = 800


def scenarios(plot):
    return [scenario for theme in themes() for scenario in plot.scenarios(load_theme(theme))]


def length(line):
    return len(re.sub(r" ?\[\[.*?\]\]", "", line))


def test_a_mark_takes_as_long_to_confirm_as_to_overturn():
    ways = [w for s in scenarios(HardWay) for each in s.obstacles for w in (each.easy, each.hard)]
    excess = [length(way.overturned) - length(way.confirmed) for way in ways]

    assert max(map(abs, excess)) <= 10
    assert abs(mean(excess)) <= 2


def test_the_last_days_work_takes_as_long_to_tell_as_any_other_days():
    for scenario in scenarios(BrokenHabit):
        dated = mean(
            length(scenario.sign.dated.replace("{over}", over)) for over in scenario.layers
        )

        assert abs(length(scenario.sign.fresh) - dated) <= 5, scenario.id


def test_no_suspect_quotes_a_slip_that_the_forgery_might_have():
    case = forced(CopiedError)[0]
    slips = [re.findall("‘(.+?)’", name)[0] for key, name in case.names.items() if "slip-" in key]
    statements = " ".join(file.text for file in case.files if file.author)

    assert len(slips) == len(case.suspects)
    assert not [slip for slip in slips if re.search(rf"\b{slip}\b", statements)]


@pytest.mark.parametrize("plot", [WrongVictim, FaultAndVictim])
def test_the_turn_names_every_gathering_wherever_the_change_was_given_out(plot):
    for case in forced(plot):
        turn = " ".join(case.cards[card].text for card in case.solution.turn)

        assert all(case.names[f"gathering-{number}"] in turn for number in range(3))


@pytest.mark.parametrize("early", [0, 1])
def test_being_in_a_mix_up_makes_nobody_likelier_to_be_guilty(early):
    rng, seen, guilty = Random(early), Counter(), Counter()
    for number in range(CHAINS):
        chain = fair_chain(rng, 4, early, comes_home=number % 4 == 0)
        for turn, pair in enumerate(chain):
            for place in pair:
                seen[turn, place == 0] += 1
                guilty[turn, place == 0] += place == origin(chain, early)

    assert [guilty[each] / seen[each] for each in seen] == pytest.approx([1 / 4] * 10, abs=0.06)
