"""The confrontation that the last exchange points to, so that it can be had with one click.

It goes only by what the player typed and what was said back, never by whether it would succeed.
"""

from collections.abc import Sequence

from game.language.case_wording import language_of
from game.model.case import Dossier, File
from game.model.inquiry import ChatMessage
from game.rules.inquiry.asked import PLACE, TIME, Terms
from game.rules.inquiry.questions import general_of
from game.rules.inquiry.testimony import bare, may_show, paragraphs, sentences, statements
from game.rules.moves import Confront


def invited(dossier: Dossier, person: str, chat: Sequence[ChatMessage]) -> Confront | None:
    """A file that the player has cited against their story, or that they have asked to see."""
    if len(chat) < 2 or not chat[-2].question:
        return None
    known, terms = language_of(dossier).question_words, Terms(dossier)
    typed, reply = terms.of(chat[-2].text), chat[-1].text
    files = [file for file in dossier.files if file.author != person]
    quoted = next((file for file in files if file.title in reply), None)
    is_pressed = general_of(chat[-2].question) == "lying"
    is_challenge = is_pressed or known.shape.form(chat[-2].text) in ("why", "how", "claim")
    cited = _cited(files, terms, typed) if is_challenge else None
    is_asked_for = known.has("invites", " ".join(known.words(reply)))
    asked_for = quoted if is_asked_for else None
    if not (file := (cited or asked_for) if is_pressed else (asked_for or cited)):
        return None
    stated = [each for own in statements(dossier, person) for each in sentences(own.text)]
    told = typed | terms.of(file.text)
    repeated = [each for each in stated if bare(each) in reply]
    about = repeated or [each for each in stated if file is cited and terms.of(each) & told]
    sentence = max(about, key=lambda each: len(terms.of(each) & told), default="")
    if not (sentence or file is asked_for):
        return None
    return Confront(person, file.id, sentence) if may_show(chat, file.id, sentence) else None


def _cited(files: list[File], terms: Terms, typed: frozenset[str]) -> File | None:
    """By a word of its title, a room and a time, or two words of one line. Each takes reading."""

    def weight(file: File) -> int:
        shared = terms.of(file.text) & typed
        is_placed = all(any(t.startswith(sort) for t in shared) for sort in (PLACE, TIME))
        titled = {term for term in terms.of(file.title) & typed if not term.startswith(PLACE)}
        words = {term for term in typed if not term.startswith(PLACE)}
        is_quoted = any(len(terms.of(line) & words) > 1 for line in paragraphs(file.text) if shared)
        return (3 * len(titled) + len(shared) + 1) * bool(titled or is_placed or is_quoted)

    best = max(files, key=weight, default=None)
    return best if best and weight(best) else None
