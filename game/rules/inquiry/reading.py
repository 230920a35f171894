"""What a typed question has in it: names, cues, a thing and a time."""

from dataclasses import dataclass

from game.rules.inquiry.testimony import sentences
from game.rules.inquiry.vocabulary import Vocabulary

ENOUGH = 2  # The weight of cues that a question needs,
CLEAR = 4  # and the weight at which it counts for more than a thing that is mentioned.


@dataclass(frozen=True)
class Reading:
    """`said` is what was `typed`, with names replaced. `named` has whom the first could mean."""

    typed: str
    said: str
    named: list[str]
    weights: dict[str, int]
    topic: str
    topic_is_named: bool
    time: int | None
    it: str = ""
    is_after_a_stranger: bool = False  # The last question named somebody outside the cast.

    @property
    def best(self) -> str:
        return max(self.weights, key=self.weights.__getitem__)

    @property
    def is_serious(self) -> bool:
        cued = self.best not in ("small_talk", "none") and self.weights[self.best] > ENOUGH
        is_asked = self.typed.endswith("?") and not self.weights["small_talk"]
        return cued or self.topic_is_named or is_asked


def read(vocabulary: Vocabulary, text: str) -> Reading:
    known = vocabulary.known
    said, named = vocabulary.without_names(text)
    weights = {
        topic: sum(weight for cue, weight in cues if cue.search(said))
        for topic, cues in known.cues.items()
    }
    # "The films" are no small talk in a case about films.
    idle = " ".join(found[0] for cue, _ in known.cues["none"] for found in cue.finditer(said))
    if known.stems(idle) and vocabulary.is_in_briefing(idle):
        weights["none"] = 0
    if not known.has("you", said) and known.has("impersonal", said):
        weights["work"] = 0  # "Who needs money?" does not ask what they do.
    # A courtesy may only lead up to the question: "I am sorry. Were you close to her?"
    rest = " ".join(sentences(text)[1:])
    if rest and weights["small_talk"] and (asked := read(vocabulary, rest)).is_serious:
        # "I am sorry about your dog. What happened?"
        thing = vocabulary.topic_in(said, loosely=True)[0] if len(rest.split()) < 3 else ""
        return read(vocabulary, thing) if thing else asked
    # "Do you admit that you were in the attic?" is about the attic.
    if known.has("owning", said) and not known.has("outright", said):
        rest = known.signed("owning", "", said)
        weights["guilt"] *= not (vocabulary.is_of_the_case(rest) or known.has("refers_back", rest))
    time = vocabulary.time_in(text)
    pointed = known.has("asks_about", said) or known.has("asks_which", said)
    loosely = pointed or max(weights.values()) < ENOUGH
    return Reading(text, said, named, weights, *vocabulary.topic_in(said, loosely=loosely), time)
