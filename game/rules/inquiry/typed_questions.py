"""Which question a typed one means: by names, cues, the case's own words and the last answer."""

import re
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from game.language.case_wording import language_of
from game.model.case import Dossier
from game.model.inquiry import ChatMessage
from game.model.text import folded
from game.rules.inquiry.doubts import as_put, is_doubtful
from game.rules.inquiry.questions import (
    ABOUT,
    AND,
    ANGLE,
    PERSONAL,
    PUT,
    TOPIC,
    WHEN,
    angle_of,
    general_of,
    worded,
)
from game.rules.inquiry.reading import CLEAR, ENOUGH, Reading, read
from game.rules.inquiry.vocabulary import Vocabulary

# Angles whose topic is a clause, which no later question is about.
_NO_THING = f"{PUT} {PERSONAL} deed state condition custom would have_done can habit".split()
_OF_THE_CRIME = ("guilt", "suspect", "motives", "finder", "crime")


def understand(
    dossier: Dossier, person: str, text: str, chat: Sequence[ChatMessage] = ()
) -> str | None:
    """The id of the question meant, or None if it is beside the point or could be either of two."""
    vocabulary, meant = Vocabulary(dossier, person, chat), []
    parts, so_far = vocabulary.known.shape.parts(text), list(chat)
    for part in parts if parts[1:] else ():
        meant.append(_one(dossier, person, vocabulary, part, so_far))
        so_far += [
            ChatMessage(mine=True, text=part, question=meant[-1]),
            ChatMessage(mine=False, text=""),
        ]
    if meant and all(meant) and len(set(meant)) > 1:
        return AND.join(filter(None, meant))
    return _one(dossier, person, vocabulary, text, chat)


def _one(
    dossier: Dossier, person: str, vocabulary: Vocabulary, text: str, chat: Sequence[ChatMessage]
) -> str | None:
    reading, last = read(vocabulary, text), _last_question(chat)
    reading = _with_referents(dossier, vocabulary, reading, chat)
    if asked := next((each.text for each in reversed(chat) if each.mine), ""):
        reading = replace(reading, is_after_a_stranger=vocabulary.names_a_stranger(asked))
    if vocabulary.known.has("accuses", reading.said) and reading.weights["small_talk"] < CLEAR:
        return "guilt"
    if len(vocabulary.rooms_in(reading.said)) > 1 and reading.best not in _OF_THE_CRIME:
        return None
    meant = _in_general(dossier, vocabulary, reading, last)
    sharpened = _from_an_angle(vocabulary, reading, meant or "", last)
    found = next((each for each in (sharpened, meant) if worded(dossier, person, each)), None)
    if found and not is_doubtful(dossier, vocabulary, reading, found, last):
        return found
    return as_put(vocabulary, reading, last, is_cued=bool(found))


def _with_referents(
    dossier: Dossier, vocabulary: Vocabulary, reading: Reading, chat: Sequence[ChatMessage]
) -> Reading:
    """With whom "she" means, if that is not the victim, and what "it" means."""
    known, said = vocabulary.known, reading.said
    last, weights = _last_question(chat), reading.weights
    if reading.named or not chat or (last == "suspect" and len(said.split()) < 4):
        return reading
    stranger = last.removeprefix(TOPIC)
    for sex in ("man", "woman") if last.startswith(TOPIC) and "VICTIM" not in said else ():
        if (
            known.has(f"styled_{sex}", stranger.lower())
            and known.has(sex, said)
            and max(weights[each] for each in _OF_THE_CRIME) < CLEAR
        ):
            return read(vocabulary, stranger)
    sexes = {each.id: each.look.gender for each in dossier.characters}
    victims = {each.look.gender for each in dossier.characters if each.role == "victim"}
    spoken_of = [last.removeprefix(ABOUT)] if last.startswith(ABOUT) else []
    # One who was only mentioned is not meant where the victim could be.
    for message in reversed(chat[-2:]):
        named = vocabulary.without_names(message.text)[1][:1]
        is_theirs = last == "suspect" or (message.mine and last == TOPIC)
        spoken_of += [who for who in named if sexes[who] not in victims or is_theirs]
    charged = weights["guilt"] * known.has("you", said)
    # What one person does to "you" about some matter is more likely the victim's doing.
    is_a_grievance = bool(reading.topic) and known.has("you", said)
    turned = is_a_grievance or max(weights["crime"], weights["finder"], charged) >= CLEAR
    for who in spoken_of:
        if known.has(sexes[who], said) and not (
            known.has("about_you", said) or (turned and sexes[who] in victims)
        ):
            return replace(reading, said=known.signed(sexes[who], "OTHER", said), named=[who])
    if known.has("it", said) and not reading.topic:
        earlier = (read(vocabulary, each.text).topic for each in reversed(chat[-4:]) if each.mine)
        return replace(reading, it=next(filter(None, earlier), ""))
    return reading


def _in_general(
    dossier: Dossier, vocabulary: Vocabulary, reading: Reading, last: str
) -> str | None:
    if reading.named:
        return ABOUT + reading.named[0] if len(reading.named) == 1 else None
    meant = _following_on(dossier, reading, last) or _afresh(vocabulary, reading)
    if not meant and last and vocabulary.known.has("goes_on", reading.said):
        # "Are they insured?" brings in something new, which the last answer would not touch.
        is_new = len(vocabulary.known.stems(reading.said)) > last.startswith(TOPIC)
        is_new |= len(reading.said.split()) > 3 and not (
            (reading.it and vocabulary.known.has("you", reading.said))
            or vocabulary.known.has("goes_on_only", reading.said)
        )
        meant = last if reading.weights["none"] < ENOUGH and not is_new else None
    if not meant and reading.weights["none"] < ENOUGH and not vocabulary.rooms_in(reading.said):
        word = vocabulary.own_word(reading.said) or vocabulary.their_thing(reading.said)
        if not word and vocabulary.known.has("impersonal", reading.said):
            word = vocabulary.last_noun(reading.said)
        meant = TOPIC + word if word else None
    return meant


def _from_an_angle(vocabulary: Vocabulary, reading: Reading, meant: str, last: str) -> str | None:
    """The question with what exactly is wanted of it: "where/witness", "topic:a pipe/owns"."""
    of_another = meant.startswith(ABOUT)
    if (reading.named and not of_another) or meant == "guilt":
        return None
    main_clause = vocabulary.known.signed("meanwhile", "", reading.said).strip()
    for angle in vocabulary.known.angles:
        # "Were you with her when she fell ill?" does not ask how she seemed.
        said = reading.said if f"{angle.general}:" == TOPIC else main_clause
        found = re.match(angle.after, last) and angle.cue.search(said)
        is_on_another = f"{angle.general}:" == ABOUT
        is_hearsay = angle.name in vocabulary.known.hearsay
        if not found or (
            is_on_another != of_another and not is_hearsay and (reading.named or not angle.after)
        ):
            continue
        is_loose = meant == "victim" and not vocabulary.known.has("on_terms", reading.said)
        if angle.name == "victim_affairs" and not is_loose:
            continue
        if (
            angle.name == "company"
            and reading.it
            and last.startswith(TOPIC)
            and not vocabulary.is_room(reading.it)
        ):
            continue
        if "clause" in found.groupdict():
            is_vague = meant in ("where", "work") and reading.weights[meant] < CLEAR
            is_vague &= bool(vocabulary.particulars(reading.said))
            is_vague |= meant == "work" and angle.name in ("state", "would")
            is_vague |= meant == "work" and bool(reading.topic)
            is_free = not meant or meant.startswith(TOPIC) or is_loose or is_vague
            clause = vocabulary.known.clause_in(reading.typed)
            if is_free and clause and not reading.weights["none"]:
                return TOPIC + clause + ANGLE + angle.name
            continue
        if is_on_another or (angle.general == "where" and meant.removeprefix(WHEN).isdecimal()):
            return meant + ANGLE + angle.name
        if angle.name in ("witness", "company") and last.removeprefix(WHEN).isdecimal():
            return (last if vocabulary.leans(reading.said) else "where") + ANGLE + angle.name
        if f"{angle.general}:" != TOPIC:
            return angle.general + ANGLE + angle.name
        if thing := _thing(vocabulary, reading, meant, angle.name, found.groupdict().get("it")):
            return TOPIC + thing + ANGLE + angle.name
    return None


def _thing(
    vocabulary: Vocabulary, reading: Reading, meant: str, angle: str, phrase: str | None
) -> str:
    """What an angle is on: the player's own `phrase`, unless the question is really another."""
    topic = meant.removeprefix(TOPIC) if meant.startswith(TOPIC) else ""
    if reading.it and not phrase and meant not in ("suspect", "motives", "finder", "lying"):
        return reading.it
    phrase = phrase and _as_typed(vocabulary, phrase.strip(), reading.typed)
    if phrase and angle in vocabulary.known.last_resorts:
        is_idle = reading.weights["none"] or not vocabulary.known.stems(phrase)
        return "" if meant or is_idle else phrase
    if phrase:
        free = topic or reading.weights[reading.best] < CLEAR or meant in ("", "work")
        return phrase if free else ""
    if angle == "been" and meant == "where" and vocabulary.is_room(reading.topic):
        return reading.topic
    if angle in ("noticed", "who") and meant == "saw":
        return reading.topic or vocabulary.thing_seen(reading.said)
    if topic:
        return (
            whole
            if folded(whole := vocabulary.with_article(topic, reading.said)) in reading.said
            else topic
        )
    return "" if meant or reading.weights["none"] else vocabulary.last_noun(reading.said)


def _as_typed(vocabulary: Vocabulary, phrase: str, typed: str) -> str:
    """With its capitals, and without the mending, which may have spoilt an unknown name."""
    words = vocabulary.known.rephrased(" ".join(re.findall(r"[\w'’]+", typed))).split()
    length = len(phrase.split())
    runs = [" ".join(words[start : start + length]) for start in range(len(words))]
    spelt = {folded(run): run for run in runs}
    return next((spelt[each] for each in get_close_matches(phrase, spelt, 1, 0.85)), phrase)


def nearest(
    dossier: Dossier, person: str, text: str, chat: Sequence[ChatMessage] = ()
) -> list[str]:
    """Two questions to offer in place of one that was not understood."""
    vocabulary = Vocabulary(dossier, person, chat)
    reading = read(vocabulary, text)
    offered = [key for key in reading.weights if key != "small_talk"]
    words = {key: said for key in offered if (said := worded(dossier, person, key))}
    typed = vocabulary.known.stems(text)

    def likeness(key: str) -> int:
        return reading.weights[key] + len(typed & vocabulary.known.stems(words[key]))

    topic = reading.topic or vocabulary.last_noun(reading.said)
    ranked = [ABOUT + who for who in reading.named]
    ranked += [TOPIC + each for each in vocabulary.rooms_in(reading.said) or [topic] if each]
    ranked += sorted(words, key=lambda key: (-likeness(key), key not in ("where", "saw")))
    return [question for question in ranked if worded(dossier, person, question)][:2]


def _last_question(chat: Sequence[ChatMessage]) -> str:
    every = (each.question or "" for each in reversed(chat) if each.mine)
    latest = (each.rpartition(AND)[2] for each in every)
    asked = (TOPIC if angle_of(each) in _NO_THING else general_of(each) for each in latest)
    return next((each for each in asked if each != "small_talk"), "")


def _following_on(dossier: Dossier, reading: Reading, last: str) -> str | None:
    """One that leans on the last: "and after that?", "who else was there?"."""
    known, said = language_of(dossier).question_words, reading.said
    for way in ("after", "before"):
        if known.has(way, said) and (last.startswith("where") or known.has("asks_where", said)):
            return WHEN + way
    if last.startswith(WHEN) and known.has("company", said) and reading.time is None:
        return last
    return None


def _afresh(vocabulary: Vocabulary, reading: Reading) -> str | None:
    known, best = vocabulary.known, reading.best
    weight, topic = reading.weights[best], reading.topic and TOPIC + reading.topic
    if best == "lying" and reading.weights["guilt"] >= CLEAR:
        return "guilt"
    form = known.shape.form(reading.typed)
    if best in _OF_THE_CRIME and weight >= CLEAR:
        return "suspect" if best == "guilt" and form == "who" else best
    if vocabulary.is_a_charge(reading.said, form):
        return "suspect" if form == "who" else "guilt"
    if reading.time is not None and not reading.topic_is_named:
        short = len(reading.said.split()) < 6 and weight <= ENOUGH
        if short or reading.weights["where"] >= CLEAR:
            return f"{WHEN}{reading.time}"
    if known.has("asks_where_then", reading.said) and not known.has("day", reading.topic.lower()):
        return "where"
    if topic and vocabulary.is_room(reading.topic) and weight >= CLEAR:
        return best if best == "saw" else topic
    if topic and _is_pointed_at(vocabulary, reading):
        return topic
    if topic and (reading.topic_is_named or known.has("asks_about", reading.said)):
        at_the_time = best == "where" and known.has("asks_where", reading.said)
        return best if at_the_time and not vocabulary.has_spoken_of(reading.topic) else topic
    if topic and best == "saw" and not known.has("anything", reading.said):
        return topic
    weak = weight < CLEAR or best == "none"
    # A thing that is asked after counts for more than the victim or the place that comes with it.
    aside = best == "victim" or (best == "where" and not known.has("asks_where", reading.said))
    if topic and (weak or aside):
        is_a_compound = len(known.stems(reading.topic)) > 1
        return topic if best != "work" or weight <= ENOUGH or is_a_compound else best
    if best == "work" and weight <= ENOUGH and (word := vocabulary.own_word(reading.said)):
        return TOPIC + word
    return best if best != "none" and weight >= ENOUGH else None


def _is_pointed_at(vocabulary: Vocabulary, reading: Reading) -> bool:
    """Whether it asks after one thing, day or occasion, which no general answer would touch."""
    known = vocabulary.known
    on_a_day = reading.topic_is_named and known.has("day", reading.said)
    elsewhen = on_a_day or known.has("asks_if_there", reading.said)
    apart = elsewhen and not vocabulary.is_in_briefing(reading.topic)
    return apart or known.has("asks_which", reading.said)
