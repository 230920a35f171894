"""Whether a question was really understood, or only a word or two of it.

A confident answer to a different question is the worst result. So one that is in doubt is taken as
it was put, and gets either a passage with its words in it or a refusal of that very question.
"""

from textwrap import shorten

from game.language.case_wording import wording_for
from game.model.case import Dossier
from game.model.text import one_line
from game.rules.inquiry.questions import (
    ABOUT,
    ANGLE,
    LONGEST_TOPIC,
    PERSONAL,
    PUT,
    TOPIC,
    angle_of,
    general_of,
)
from game.rules.inquiry.reading import CLEAR, ENOUGH, Reading
from game.rules.inquiry.testimony import first_report
from game.rules.inquiry.vocabulary import Vocabulary

_ROOT = 7  # Letters by which "confession" is known from "confess".
_OF_THE_CRIME = ("suspect", "motives", "finder", "crime")


def is_doubtful(
    dossier: Dossier, vocabulary: Vocabulary, reading: Reading, question: str, last: str
) -> bool:
    """Whether it leaves the form of what was typed, or its telling words, unexplained."""
    known, said = vocabulary.known, reading.said
    general, angle, form = general_of(question), angle_of(question), known.shape.form(reading.typed)
    words = " ".join(word for word in said.split() if word.islower())
    rest = (known.stems(words) | known.heads(words)) - known.cue_stems
    cued = known.stems_of(general, angle)
    rest -= {stem for stem in rest if stem in cued or stem[:_ROOT] in cued}
    things = rest & known.heads(words)
    if angle and not _agrees(dossier, question, form):
        return True
    if general.startswith(TOPIC):
        is_new = general == last and not angle and rest - known.stems(general.removeprefix(TOPIC))
        is_other = general != last and _is_no_topic(vocabulary, reading, question, bool(rest))
        return form == "what_if" or bool(is_new) or is_other
    is_clear = reading.weights.get(general, 0) >= CLEAR
    if general == "victim" and "VICTIM" not in said:
        sexes = {each.look.gender for each in dossier.characters if each.role == "victim"}
        spoken = {sex for sex in ("man", "woman") if known.has(sex, said)}
        is_theirs = is_clear and known.has("you", said)
        if spoken and reading.is_after_a_stranger:
            return True
        if (spoken and not spoken & sexes) or (rest and not (spoken or angle or is_theirs)):
            return True
    if angle in known.loose and not (rest or reading.weights["victim"]):
        return last.startswith((TOPIC, ABOUT))  # "What did you talk about?" With whom?
    if _is_stock(general, angle) and angle not in known.wide:
        # A stock topic must explain every word that names a thing, or that the case has used.
        report = first_report(dossier.files)
        told = known.meanings(f"{dossier.plot.text} {report.text if report else ''}")
        told |= known.stems_of("guilt", "")
        rooms = known.meanings(" ".join(vocabulary.rooms_in(said)))
        unexplained = rest - (told if general in _OF_THE_CRIME and not angle else frozenset())
        unexplained -= rooms if general.startswith(("where", ABOUT)) else frozenset()
        unexplained = frozenset(
            s for s in unexplained if s.isalpha() and not known.has("outright", s)
        )
        if unexplained & things or vocabulary.has_read(unexplained) or known.has("ability", said):
            return True
    if angle:
        return (
            general == "small_talk"
            and bool(rest)
            and angle not in ("farewell", "search_me", "stay")
        )
    match general:
        case "work":
            is_aside = form in ("why", "what_if", "who") or not known.has("of_work", said)
            is_pointed = form in ("when", "how_much") or (
                known.has("it", said) and (bool(last) or not is_clear)
            )
            is_pointed |= known.has("on_the_victim", said) and form in ("yes_no", "claim", "why")
            return is_pointed or (bool(rest) and (not is_clear or is_aside))
        case "where":
            is_other = form in ("what", "how") and known.has("it", said) and not is_clear
            is_other |= bool(rest) and (form == "how" or known.has("ability", said))
            is_other |= known.has("where_is_it", said)
            is_other |= form == "when" and not is_clear and last.startswith(TOPIC)
            is_asked = is_clear and form != "who" and (known.has("asks_where", said) or not things)
            return is_other or (bool(rest) and not is_asked and form != "claim")
        case "lying":
            return form == "yes_no" and not known.has("you", said) and len(said.split()) > 3
        case "small_talk":  # A greeting may only lead up to a question.
            return bool(things) and form not in ("claim", "about")
        case "motives":  # Of somebody who is neither the victim nor a suspect.
            return reading.topic.istitle() and "VICTIM" not in said
        case "saw":
            is_particular = not is_clear or vocabulary.is_of_the_case(" ".join(rest))
            is_particular &= bool(rest) and not known.has("anything", said)
            return form in ("why", "how") or is_particular
    return False


def _agrees(dossier: Dossier, question: str, form: str) -> bool:
    """Whether a stock reply is of the kind that is wanted: a time for "when", a name for "who"."""
    words = wording_for(dossier, "angles")[angle_of(question)]
    if form in ("claim", "about", "opinion") or words.get("by_form") or "forms" not in words:
        return True
    return form in words["forms"].split()


def _is_stock(general: str, angle: str) -> bool:
    return bool(angle) or general in ("suspect", "motives", "finder", "lying")


def _is_no_topic(vocabulary: Vocabulary, reading: Reading, question: str, has_more: bool) -> bool:
    """Whether what was taken for a thing is a verb, a scrap, or left over from before."""
    known, angle = vocabulary.known, angle_of(question)
    topic = general_of(question).removeprefix(TOPIC)
    if vocabulary.is_room(topic):
        return False
    if angle == "owns" and known.has("kin", topic):
        return True
    if topic == reading.it and not known.stems(topic) & known.stems(reading.said):
        return has_more and angle not in ("who", "why", "noticed", "")
    if angle in known.clauses:
        return not known.meanings(topic.rpartition(" ")[2])
    is_a_thing = vocabulary.is_a_thing(topic, reading.said, known.shape.form(reading.typed))
    return not is_a_thing and angle not in ("noticed", "whose")


def as_put(vocabulary: Vocabulary, reading: Reading, last: str, *, is_cued: bool) -> str | None:
    """The question in the player's own words, if it is to them, about the case, or follows on."""
    known, said = vocabulary.known, reading.said
    is_claim = known.shape.form(reading.typed) == "claim"
    is_apt = vocabulary.is_of_the_case(said) and (not is_claim or known.has("you", said))
    is_apt = is_apt or is_cued or bool(last and vocabulary.leans(said) and not is_claim)
    is_greeting = reading.weights["small_talk"] and not known.shape.echo(reading.typed)
    if (
        (is_greeting and is_cued and known.shape.says_back)
        or len(reading.named) > 1
        or reading.weights["none"] >= ENOUGH
    ):
        return None
    if not is_apt and (is_claim or not (last or known.has("own_doing", said))):
        return None
    core = shorten(one_line(known.shape.core(reading.typed)), LONGEST_TOPIC, placeholder="…")
    return TOPIC + core + ANGLE + (PUT if is_apt else PERSONAL) if core else None
