"""What can be asked. The ids are public: the `ask` command prints them."""

from game.language.case_wording import language_of, wording_for
from game.language.en import ENGLISH
from game.language.question_shape import MOST_PARTS
from game.model.case import Dossier
from game.model.text import capital, folded, one_line
from game.rules.board.mentions import glossary_of, mentions_in

ABOUT = "about:"  # Followed by a suspect's id.
TOPIC = "topic:"  # Followed by a few words: a thing, a room, an event.
FILE = "file:"  # Followed by a file's id.
WHEN = "where:"  # Followed by "after", "before", or minutes on a twelve-hour dial.
ANGLE = "/"  # Between any of these, or a fixed question, and the angle that it is put from.
AND = "\n"  # Between questions that were typed as one.
PUT, PERSONAL = "put", "personal"  # Angles on a topic that is the whole question, as it was put.
GENERAL = ("where", "saw", "victim", "work", "guilt")
LONGEST_TOPIC = 80
_DIAL = 12 * 60


def questions(dossier: Dossier, person: str) -> dict[str, str]:
    """Those for which a script has an answer: each question's id, and its words."""
    victim = next((each for each in dossier.characters if each.role == "victim"), None)
    if not victim:  # A faulty case is asked what can be found before it is told of its faults.
        return {}
    words = wording_for(dossier, "inquiry")["questions"]
    if person == victim.id:
        words = words | wording_for(dossier, "inquiry")["questions_to_victim"]
    asked = {topic: words[topic].format(victim=victim.name) for topic in GENERAL}
    others = (suspect for suspect in dossier.suspects if suspect.id != person)
    return asked | {ABOUT + other.id: words["about"].format(name=other.name) for other in others}


def worded(dossier: Dossier, person: str, question: str | None) -> str | None:
    """The words of any question, or None if there is no such question."""
    if question is None:
        return None
    if AND in question:
        each = [worded(dossier, person, part) for part in question.split(AND, MOST_PARTS)]
        return " ".join(filter(None, each)) if all(each) and len(each) <= MOST_PARTS else None
    if angle := angle_of(question):
        general = general_of(question)
        if angle_of(general) or not worded(dossier, person, general):
            return None
        return str(
            wording_for(dossier, "angles")[angle]["asks"].format(**angle_slots(dossier, general))
        )
    words = wording_for(dossier, "inquiry")
    if fixed := (questions(dossier, person) | words["further"]).get(question):
        return str(fixed)
    kind, subject = question.partition(":")[0], subject_of(dossier, question)
    return str(words["about_a"][kind].format(subject=subject)) if subject else None


def angle_of(question: str) -> str:
    """What exactly is wanted, if it says: "witness" in "where/witness"."""
    general, _, angle = question.partition(AND)[0].rpartition(ANGLE)
    return angle if general and ENGLISH.question_words.sharpens(angle, general) else ""


def general_of(question: str) -> str:
    """Without its angle. Of several, the first."""
    first = question.partition(AND)[0]
    return first.rpartition(ANGLE)[0] if angle_of(first) else first


def is_as_put(question: str) -> bool:
    return angle_of(question) in (PUT, PERSONAL)


def needs_a_gloss(question: str, typed: str) -> bool:
    """Not if the player's own words say as much: those of a topic, or all of them."""
    general = general_of(question)
    words = folded(general.removeprefix(TOPIC)).split()
    is_plain = general.startswith(TOPIC) and any(len(w) > 3 and w in folded(typed) for w in words)
    return not (is_as_put(question) or is_plain)


def substance_of(question: str | None) -> str | None:
    """The general question, or None if it is only small talk."""
    if not question or angle_of(question) in ENGLISH.question_words.chatty:
        return None
    return None if general_of(question) == "small_talk" else general_of(question)


def angle_slots(dossier: Dossier, general: str) -> dict[str, str]:
    """What the words of an angle may name."""
    victim = next((each.name for each in dossier.characters if each.role == "victim"), "")
    other = next((each.name for each in dossier.suspects if ABOUT + each.id == general), "")
    it = other or subject_of(dossier, general) or ""
    return {"victim": victim, "it": it, "It": capital(it)}


def subject_of(dossier: Dossier, question: str) -> str | None:
    """The topic, the time or the file's title that a question is about."""
    rest = question.partition(":")[2]
    if question.startswith(TOPIC):
        return rest if rest == one_line(rest) and len(rest) <= LONGEST_TOPIC else None
    if question.startswith(FILE):
        return next((file.title for file in dossier.files if file.id == rest), None)
    if question.startswith(WHEN) and rest.isdecimal() and len(rest) < 4 and int(rest) < _DIAL:
        return language_of(dossier).spoken_time(int(rest))
    return None


def collected(dossier: Dossier) -> dict[str, dict[str, str]]:
    """All that the player has met, by kind: the question about each, and its label."""
    glossary = glossary_of(dossier)
    texts = (dossier.plot.text, *(card.text for card in dossier.cards.values()))
    met = [(text, mention) for text in texts for mention in mentions_in(glossary, text)]
    topics = {mention.topic for _, mention in met}
    words = [dossier.names.get(word.id, "") for word in dossier.words]
    words += [name for key, name in glossary.things if f"thing:{key}" in topics]
    places = [name for key, name in glossary.places if f"place:{key}" in topics]
    times = {
        int(each.topic.removeprefix("time:")): text[each.start : each.end]
        for text, each in reversed(met)
        if each.topic.startswith("time:")
    }

    def asked(names: list[str]) -> dict[str, str]:
        named = {TOPIC + name: name for name in sorted(names, key=str.casefold)}
        return {key: name for key, name in named.items() if subject_of(dossier, key)}

    return {
        "words": asked([word for word in words if word not in places]),
        "places": asked(places),
        "times": {f"{WHEN}{minute}": times[minute] for minute in sorted(times)},
        "files": {FILE + file.id: file.title for file in dossier.files},
    }
