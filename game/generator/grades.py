"""What each difficulty means."""

from msgspec import Struct

from game.model.case import Difficulty, Dossier, Finding


class Grade(Struct, frozen=True):
    """`depths` is how many cards a generated case's deepest finding may need."""

    suspects: tuple[int, int]
    depths: range
    minutes: int


GRADES: dict[Difficulty, Grade] = {
    "easy": Grade((4, 4), range(1, 5), minutes=15),
    "medium": Grade((4, 5), range(3, 9), minutes=30),
    "hard": Grade((5, 6), range(4, 16), minutes=45),
}


def words(dossier: Dossier) -> int:
    return sum(len(file.text.split()) for file in dossier.files)


def depth(finding: Finding) -> int:
    return min(len(proof.cards) for proof in finding.proofs)
