"""What a player who has worked a case out would do."""

from game.rules.moves import Tie


def winning_strings(case):
    return [Tie(f.proofs[0].keys[0], f.suspect, f.kind) for f in case.solution.findings]
