"""A case before it has words: a deal in which anyone could be guilty, proven for each in turn."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from game.assets import wording
from game.generator.evidence.deal import Deal, Misdeal
from game.generator.evidence.papers import Paper
from game.generator.evidence.phrases import Slot, Verbatim, joined, say
from game.generator.evidence.secrets import Log
from game.generator.evidence.suspects import add_suspects
from game.generator.evidence.turn import Turn
from game.generator.facts.casting import cast
from game.generator.facts.people import Suspect
from game.generator.grades import GRADES
from game.generator.plots.catalogue import AnyPlot, plots_for
from game.generator.plots.plot import Plot
from game.generator.streams import Streams
from game.generator.themes.pack import Theme
from game.generator.themes.scenario import Scenario
from game.model.case import PLOT, Difficulty
from game.model.sentence import NOBODY, WHO, WHY, Blank
from game.solver.sole_answer import NoSoleAnswer, Variant, depths_of_proof
from game.solver.sourced_claims import Said

_DECOYS = 2


class Sentence(Struct, frozen=True):
    """A closing sentence that the player may choose."""

    id: str
    words: Slot
    blanks: tuple[Blank, ...]


class Draft(Struct, frozen=True):
    """`turns` has one for each answer that may be drawn: every suspect's id, and perhaps NOBODY."""

    deal: Deal
    plot: Plot[Any]
    log: Log
    sentences: list[Sentence]
    turns: dict[str, Turn]

    def id_of(self, paper: Paper) -> str:
        return f"file-{self.deal.papers.index(paper) + 1}"


def draft_case(
    theme: Theme, difficulty: Difficulty, kind: AnyPlot, scenario: Scenario, streams: Streams
) -> Draft:
    """Raises `Misdeal`."""
    size = streams.random("size").choice(kind.suspects[difficulty])
    people = cast(theme, scenario, size, streams)
    deal = Deal(theme, difficulty, scenario, people, streams.random("facts"))
    plot = kind(deal, scenario)
    deal.rng = streams.random("suspects")
    decoys = [*_decoys(theme, difficulty, kind, streams)]
    log = add_suspects(deal, [each.decoy for _, each in decoys])
    sentences = [_sentence(kind, scenario, deal.language)]
    sentences += (_decoy_sentence(*each, deal.language) for each in decoys)
    sentences.sort(key=_by_id)
    answers: Sequence[Suspect | None] = [*deal.suspects, *([None] if kind.accidents else [])]
    turns = {each.id if each else NOBODY: _turn(plot, each, streams) for each in answers}
    draft = Draft(deal, plot, log, sentences, turns)
    _check_form(draft)
    _prove(draft)
    return draft


def _by_id(sentence: Sentence) -> str:
    return sentence.id


def _decoys(
    theme: Theme, difficulty: Difficulty, kind: AnyPlot, streams: Streams
) -> Iterator[tuple[AnyPlot, Scenario]]:
    others = {plot.id: plot for plot in plots_for(theme, difficulty) if plot is not kind}
    for key in streams.shuffled("decoys", others)[:_DECOYS]:
        yield others[key], streams.random("decoy", key).choice(others[key].scenarios(theme))


def _decoy_sentence(kind: AnyPlot, scenario: Scenario, language: str) -> Sentence:
    """It must not name the props of a scenario that is not in the case."""
    key = "decoy_sentence" if "decoy_sentence" in kind.lines_in(language) else "sentence"
    return _sentence(kind, scenario, language, key)


def _sentence(kind: AnyPlot, scenario: Scenario, language: str, key: str = "sentence") -> Sentence:
    words = wording("case", language)["closing"]
    blanks = (
        Blank(id=WHO, kind="person", label=words[WHO], asks=WHO),
        *kind.blanks(scenario, language),
        Blank(id=WHY, kind="motive", label=words[WHY], asks=WHY),
    )
    slots = {blank.id: Verbatim(f"{{{blank.id}}}") for blank in blanks}
    how = say(kind.lines_in(language)[key], **slots, **kind.sentence_slots(scenario))
    return Sentence(kind.id, joined(how, say(words["reason"], **slots)), blanks)


def _turn(plot: Plot[Any], culprit: Suspect | None, streams: Streams) -> Turn:
    turn = Turn(streams.random("turn", culprit.id if culprit else NOBODY))
    if culprit:
        plot.turn(culprit, turn)
    else:
        plot.accident(turn)
    return turn


def _check_form(draft: Draft) -> None:
    """A turn must not tell by its shape who did it."""
    forms = {
        tuple((card, type(claim)) for card, _, claim in _claims_of_turn(draft, turn))
        for turn in draft.turns.values()
    }
    if len(forms) > 1:
        raise Misdeal("The turn has a different form for different culprits.")


def _prove(draft: Draft) -> None:
    deal = draft.deal
    # One plot, however many its suspects, goes no deeper than at medium.
    alone = deal.difficulty == "hard" and not draft.plot.joins
    grade = GRADES["medium" if alone else deal.difficulty]
    suspects, settled = [each.id for each in deal.suspects], [*_settled_claims(draft)]
    blanks = next(each.blanks for each in draft.sentences if each.id == draft.plot.id)
    before_the_turn = Variant((), draft.plot.first_suspect.id)
    turned = (
        Variant([*_claims_of_turn(draft, turn)], culprit, blanks)
        for culprit, turn in draft.turns.items()
    )
    depths = depths_of_proof(suspects, settled, [before_the_turn, *turned])
    try:
        next(depths)
        for culprit, depth in zip(draft.turns, depths, strict=True):
            if depth not in grade.depths:
                raise Misdeal(f"If it was {culprit}, the deepest finding needs {depth} cards.")
    except NoSoleAnswer as why:
        raise Misdeal(str(why)) from why


def _settled_claims(draft: Draft) -> Iterator[Said]:
    for claim in draft.deal.briefing:
        yield PLOT, None, claim
    for suspect, passages in draft.deal.cards.items():
        yield from ((suspect.id, None, claim) for each in passages for claim in each.claims)
    for paper in draft.deal.papers:
        card = draft.id_of(paper)
        yield from ((card, paper.author, claim) for each in paper.passages for claim in each.claims)


def _claims_of_turn(draft: Draft, turn: Turn) -> Iterator[Said]:
    for paper, passages in turn.passages.items():
        yield from ((draft.id_of(paper), None, claim) for each in passages for claim in each.claims)
