"""How large a case may be. Each limit is far above any generated case."""

from collections.abc import Iterator

from game.model.case import Case

LARGEST_FILE = 4 * 2**20
DEEPEST_NESTING = 24
LONGEST_TEXT = 20_000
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
