"""How large a case or a save may be. Each limit is far above any that play gives."""

from collections.abc import Iterator

from game.model.case import Case

LARGEST_FILE = 4 * 2**20
DEEPEST_NESTING = 24
LONGEST_TEXT = 20_000
LARGEST_SAVE = 16 * 2**20
MOST_SAVED_VALUES = 1_000_000
LONGEST_SAVED_TEXT = 5 * LONGEST_TEXT  # A hint or a reply may join several texts of the case.
LARGEST_WHOLE_NUMBER = 2**63 - 1
LARGEST_NUMBER = 10**10  # Unix time until the year 2286.
ZOOMS = (0.0001, 10.0)
PROVING_SECONDS = 3.5
MOST = {
    "characters": 24,
    "files": 200,
    "exhibits": 100,
    "rooms": 60,
    "spots": 300,
    "claims": 1_000,
    "links": 500,
}


def excesses(case: Case) -> Iterator[str]:
    claims = len(case.plot.claims) + sum(len(card.claims) for card in case.cards.values())
    counts = {
        "characters": len(case.characters),
        "files": len(case.files),
        "exhibits": len(case.exhibits),
        "rooms": len(case.plan.rooms),
        "spots": len(case.plan.spots),
        "claims": claims,
        "links": len(case.solution.links),
    }
    for what, count in counts.items():
        if count > MOST[what]:
            yield f"it has {count:,} {what}, and the limit is {MOST[what]:,}"
