"""What an answer has to meet: a question's form, its telling words, and whom it is about."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.language.case_wording import language_of
from game.model.case import Dossier
from game.model.inquiry import ChatMessage
from game.rules.board.mentions import glossary_of, mentions_in
from game.rules.inquiry.questions import ABOUT, TOPIC, angle_of, general_of, is_as_put, subject_of
from game.rules.inquiry.vocabulary import Vocabulary

PLACE, TIME = "place:", "time:"
_LOOK_BACK = 3  # Questions.


@dataclass(frozen=True)
class Asked:
    """Words are held as terms. `keys` are those of the `wanted` that may name a thing.
    `things` are those that surely do.

    `slight` ones help to choose a passage, and need no answer. `earlier` ones are from the
    questions that it leans on. It is `personal` if it asks what they themselves did, have or are.
    It `is_offered` if a click asked it, which takes no reading.
    """

    said: str
    form: str
    echo: str
    wanted: frozenset[str]
    keys: frozenset[str]
    things: frozenset[str]
    slight: frozenset[str]
    earlier: frozenset[str]
    others: frozenset[str]
    personal: bool
    is_offered: bool

    @property
    def rooms(self) -> set[str]:
        return {term for term in self.wanted if term.startswith(PLACE)}


class Terms:
    """The stems of a text, with one term for each room and time: "radio room" is no radio."""

    def __init__(self, dossier: Dossier) -> None:
        self._glossary, self._known = glossary_of(dossier), language_of(dossier).question_words
        heads = [(self._known.last_word(name), key) for key, name in self._glossary.places]
        # "The bar", where there is only one.
        self._rooms = {h: key for h, key in heads if [each for each, _ in heads].count(h) == 1}

    def of(self, text: str) -> frozenset[str]:
        """A name has none: Sister Selwyn is no sister."""
        found, rest = self.marks(text, dropping=("person:",))
        return found | self._known.meanings(rest.replace("s’s", "s"))

    def marks(self, text: str, dropping: tuple[str, ...] = ()) -> tuple[frozenset[str], str]:
        """Its rooms and times, and the text without them."""
        found = set()
        for each in reversed(mentions_in(self._glossary, text)):
            if each.topic.startswith((PLACE, TIME)):
                found.add(each.topic)
            if each.topic.startswith((PLACE, TIME, *dropping)):
                text = f"{text[: each.start]}, {text[each.end :]}"
        alone = (run[0] for run in self._known.noun_runs(text) if len(run) == 1)
        return frozenset(found | {PLACE + self._rooms[w] for w in alone if w in self._rooms}), text


def asked_in(
    dossier: Dossier, person: str, chat: Sequence[ChatMessage], question: str, typed: str
) -> Asked:
    """One that was clicked, and not `typed`, has only the words of its topic."""
    vocabulary, terms = Vocabulary(dossier, person, chat), Terms(dossier)
    known, general = vocabulary.known, general_of(question)
    is_topic = general.startswith(TOPIC) and not is_as_put(question)
    topic = (subject_of(dossier, general) or "") if is_topic else ""
    marks, rest = terms.marks(typed or topic)
    said, named = vocabulary.without_names(typed) if typed else ("", [])
    words = vocabulary.without_names(rest)[0] if typed else " ".join(known.words(rest))
    if (time := vocabulary.time_in(typed)) is not None:
        marks |= {f"{TIME}{time}"}
        words = " ".join(word for word in words.split() if not word.isdigit())
    leans = bool(typed) and vocabulary.leans(said)
    earlier = _earlier(vocabulary, terms, chat) if leans else frozenset()
    if not any(each.startswith(PLACE) for each in marks):  # It may have been misspelt.
        marks = marks.union(*map(terms.of, vocabulary.rooms_in(said)[:1]))
    if vocabulary.is_room(topic):
        if terms.of(topic) <= earlier and not known.has("there", said):
            topic = ""
        marks |= terms.of(topic)
    # The word that stood for a room is accounted for.
    spent = known.meanings(
        " ".join(dossier.names[m.removeprefix(PLACE)] for m in marks if PLACE in m)
    )
    heads = known.heads(words) | ({known.head_of(topic)} if topic.istitle() or not typed else set())
    heads |= (
        proper := known.stems(" ".join(word for word in typed.split()[1:] if word[0].isupper()))
    )
    # "Are you allergic to wasps?" has a noun with nothing to announce it.
    if known.has("after_a_preposition", words):
        heads |= known.stems(words.rpartition(" ")[2]) & vocabulary.noun_stems
    every = known.meanings(" ".join(w for w in words.split() if not w.isupper())) - spent
    cued = known.stems_of(general, angle_of(question)) if not general.startswith(TOPIC) else set()
    wanted = ((every & (known.stems(words) | heads)) - known.cue_stems - cued) | marks
    if not typed:
        wanted = wanted or every
    days = known.stems(" ".join(word for word in words.split() if known.has("day", word)))
    nouns = heads | (vocabulary.noun_stems & known.stems(topic) & {known.head_of(topic)})
    form = known.shape.form(typed) if typed else "about"
    as_typed = " ".join(known.words(typed))  # Rephrasing may have dropped the pronoun.
    return Asked(
        said=said,
        form=form,
        echo="" if vocabulary.has_a_slip(typed) else known.shape.echo(typed),
        wanted=wanted,
        keys=((wanted & nouns) - days) | marks,
        things=(wanted & (known.heads(words, surely=True) | proper)) - days,
        slight=every - wanted,
        earlier=earlier - wanted,
        others=frozenset([general.removeprefix(ABOUT)] if general.startswith(ABOUT) else named),
        personal=known.has("own_doing", said if named else f"{said}, {as_typed}"),
        is_offered=not typed,
    )


def _earlier(vocabulary: Vocabulary, terms: Terms, chat: Sequence[ChatMessage]) -> frozenset[str]:
    found: frozenset[str] = frozenset()
    for message in [each for each in reversed(chat) if each.mine][:_LOOK_BACK]:
        said = vocabulary.without_names(message.text)[0]
        words = " ".join(word for word in said.split() if not word.isupper())
        found |= terms.marks(message.text)[0] | vocabulary.known.stems(words)
        if not vocabulary.leans(said):
            break
    return found - vocabulary.known.cue_stems
