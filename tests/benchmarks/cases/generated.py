"""Measures generated cases, and exits 1 if a target is missed.

uv run --group benchmarks python -m tests.benchmarks.cases.generated [CASES_A_GRADE]
"""

import random
import sys
import time
from collections import Counter
from statistics import mean, median

from game.generator.codes import Code, parse_code
from game.generator.dealing import fresh_code
from game.generator.grades import words
from game.generator.pipeline import draft_for, generate
from game.generator.plots.catalogue import NoCase
from game.generator.prose.whole_case import write_case
from game.generator.prose.writer import Writer
from game.generator.streams import Streams
from game.generator.themes.loading import load_theme, themes
from game.language.en import ENGLISH
from game.model.case import DIFFICULTIES
from game.model.sentence import NOBODY
from game.solver.program import possible_worlds, program_of
from tests import prose
from tests.benchmarks.cases import tells

MEDIAN_SECONDS = 0.3
RUNS_OF_FIVE = 8
DEALS_A_PLOT = 150  # Each is finished with every culprit, so that the draw adds no noise.


class Report:
    missed = False

    def row(self, what, figure, holds=True):
        self.missed |= not holds
        print(f"  {what:<58}{figure}{'' if holds else '   MISSED'}", flush=True)


def make(difficulty, count):
    ids, cases, seconds = list(themes()), [], []
    for turn, seed in enumerate(random.Random(difficulty).sample(range(10**6), count)):
        start = time.process_time()
        try:
            cases.append(generate(Code(ids[turn % len(ids)], difficulty, seed)))
        except NoCase as error:
            print(error, error.__cause__)
        seconds.append(time.process_time() - start)
    return cases, seconds


def is_proven_twice(case):
    def guilty(dossier):
        return {world.culprit for world in possible_worlds(program_of(dossier))}

    opening = case.dossier({file.id for file in case.files} - set(case.solution.turn))
    return (guilty(case), guilty(opening)) == (
        {case.solution.culprit},
        {case.solution.first_suspect},
    )


def share_in_proofs(case):
    """Of the words in files, those in a line with a claim, in a file that some proof cites."""
    code = parse_code(case.code)
    draft, solution = draft_for(load_theme(case.theme), code), case.solution
    proofs = (p for finding in (*solution.findings, *solution.asides) for p in finding.proofs)
    cited = {card for each in (*proofs, *solution.crime) for card in each.cards}
    write = Writer(draft.deal.theme.theme, draft.deal.victim, ENGLISH, Streams(case.code))
    turn, counts = draft.turns[solution.culprit], Counter()
    for paper in draft.deal.papers:
        for passage in (*paper.passages, *turn.passages.get(paper, ())):
            used = bool(passage.claims) and draft.id_of(paper) in cited
            counts[used] += len(write(passage.words, paper.times).split())
    return counts[True] / counts.total()


def staleness(theme):
    """The share of the fifth case's sentences that stood in the four before, dealt as in play."""
    played = []
    for _ in range(5):
        played.insert(0, str(fresh_code(theme, "medium", played)))
    fifth, *earlier = (prose.blanked(generate(parse_code(code))) for code in played)
    met = {sentence for case in earlier for sentence in case}
    return mean(sentence in met for sentence in fifth)


def spread(values):
    return f"{min(values)} to {max(values)}, mean {mean(values):.1f}"


def report_guesses(report, cases, label, shown=3):
    ranked = sorted(tells.edges(cases).items(), key=lambda pair: -pair[1])
    for place, (guess, edge) in enumerate(ranked):
        if place < shown or edge > 5 or guess == "boosted trees":
            report.row(f"{label}: {guess}", f"{edge:+.1f} points", edge <= 5)


def measure(report, difficulty, count):
    cases, seconds = make(difficulty, count)
    print(difficulty)
    fair = sum(map(is_proven_twice, cases))
    report.row("made, and proven twice", f"{fair} of {count}", fair == count)
    report.row("median time", f"{median(seconds):.3f} s", median(seconds) <= MEDIAN_SECONDS)
    report.row("longest time", f"{max(seconds):.2f} s", max(seconds) < 10)
    report.row("suspects", spread([len(case.suspects) for case in cases]))
    report.row("files", spread([len(case.files) for case in cases]))
    report.row("words in files", spread([words(case) for case in cases]))
    report.row(
        "of those, in a line that a proof uses", f"{mean(map(share_in_proofs, cases[:60])):.0%}"
    )
    guilty = [case for case in cases if case.solution.culprit != NOBODY]
    held = mean(case.solution.culprit == case.solution.first_suspect for case in guilty)
    chance = mean(1 / len(case.suspects) for case in guilty)
    report.row("the first picture holds", f"{held:.0%} (chance {chance:.0%})")
    plot, times = Counter(case.solution.frame for case in cases).most_common(1)[0]
    holds = difficulty != "medium" or times <= count / 5
    report.row("the commonest plot", f"{plot}, {times / count:.0%}", holds)
    faults = Counter(f"{case.theme} {fault}" for case in cases for fault in prose.faults(case))
    report.row("faults in the prose", faults.total(), not faults)
    for fault, times in faults.most_common(40):
        print(f"    {times} x {fault}")
    report_guesses(report, cases, "guess")
    return cases


def measure_plots(report, cases):
    """Too few cases of one plot are drawn to tell five points from noise, so force the culprits."""
    print("plot by plot")
    random.Random(0).shuffle(cases)
    for plot in sorted({case.solution.frame for case in cases}):
        codes = [parse_code(case.code) for case in cases if case.solution.frame == plot]
        drafts = [(draft_for(load_theme(code.theme), code), code) for code in codes[:DEALS_A_PLOT]]
        forced = [
            write_case(draft, each, code, Streams(str(code)).within("wording", 0))
            for draft, code in drafts
            for each in draft.turns
        ]
        report_guesses(report, forced, plot, shown=1)


def main():
    report, cases = Report(), []
    for difficulty in DIFFICULTIES:
        cases += measure(report, difficulty, int(sys.argv[1]) if sys.argv[1:] else 1680)
    measure_plots(report, cases)
    print("sentences of a fifth medium case that were met before")
    for theme in themes():
        shares = [staleness(theme) for _ in range(RUNS_OF_FIVE)]
        report.row(theme, f"{mean(shares):.0%} (worst {max(shares):.0%})", mean(shares) <= 0.15)
    return int(report.missed)


if __name__ == "__main__":
    sys.exit(main())
