"""Spanish, as it is written in Spain."""

import re
from collections.abc import Iterator, Mapping, Sequence

from game.language.agreement import Traits, form_for
from game.language.base import CaseLanguage
from game.language.clock import ClockTime, TimeInText
from game.language.es import nouns, numbers, times
from game.model.case import Gender

_PRONOUNS = {
    "he": "él/ella",
    "him": "lo/la",
    "his": "su",
    "himself": "sí mismo/sí misma",
    "man": "hombre/mujer",
    "gentleman": "caballero/señora",
}
_JOINS = tuple(
    (re.compile(apart), together)
    for apart, together in (
        (r"\b([Dd])e el(?= )", r"\1el"),
        (r"\b([Aa]) el(?= )", r"\1l"),
        (r"(?<= )y(?= [«‘]?(?i:h?[ií](?![aeoáéó])))", "e"),
        (r"(?<= )o(?= [«‘]?(?i:h?[oó]|8|11\b))", "u"),
        (r"\bveintiuno(?= minutos)", "veintiún"),
        (r"(?<=\by )uno(?= minutos)", "un"),
        (r"(?m)^[Ll]as? (?=[0-9]{1,2}[.:][0-9]{2}  )", ""),  # An entry of a log.
    )
)
_ANOTHER_SUBJECT = re.compile(r"[.?!]»? [A-ZÁÉÍÓÚ¿¡«{]|\{(?i:victim|other|owner)\}")


class Spanish(CaseLanguage):
    articles = ("el", "la", "los", "las")
    head_comes_first = True
    drops_subjects = True

    def listed(self, items: Sequence[str]) -> str:
        return self.run_together(super().listed(items))

    def repeated_in_list(self, line: str, slot: str) -> str:
        """As in "vio a Ana y a un caballero", and "delante de Ana y de un caballero"."""
        found = re.search(rf"\b([Aa]|[Dd]e) \{{{slot}\}}", line)
        return f"{found[1].lower()} " if found else ""

    def alternatives(self, items: Sequence[str]) -> str:
        return self.run_together(super().alternatives(items))

    def run_together(self, text: str) -> str:
        """ "Del" and "al"; and before their own sound, "y" becomes "e" and "o" becomes "u"."""
        for apart, together in _JOINS:
            text = apart.sub(together, text)
        return text

    def quoted(self, speech: str) -> str:
        """The full stop stands outside, and is written after ?» and !» as well."""
        if speech.endswith(("?", "!", "…", "..")):
            return super().quoted(speech) + "."
        if speech.endswith("."):
            return super().quoted(speech[:-1]) + "."
        return super().quoted(speech)

    def speech_in(self, text: str) -> list[str]:
        return super().speech_in(re.sub(r"(?<![.?!…])»\.", ".»", text))

    def traits_of(self, name: str) -> Traits:
        return nouns.traits_of(name)

    def bare(self, name: str) -> str:
        return nouns.bare(name)

    def definite(self, noun: str, gender: Gender | None = None, *, plural: bool = False) -> str:
        return nouns.with_article("el/la|los/las", noun, _traits(noun, gender, plural))

    def indefinite(self, noun: str, gender: Gender | None = None, *, plural: bool = False) -> str:
        return nouns.with_article("un/una|unos/unas", noun, _traits(noun, gender, plural))

    def pronouns(self, gender: Gender) -> Mapping[str, str]:
        return {slot: form_for(f, Traits(gender == "woman")) for slot, f in _PRONOUNS.items()}

    def going_on(self, line: str) -> str:
        """The verb needs no subject."""
        verb = r"^\{Name\} (?!(?:y|e|o|ni|mism\S+)\s)([a-záéíóúñ])"
        return re.sub(verb, lambda found: found[1].upper(), line)

    def stays_on_person(self, line: str, *, named: bool) -> bool:
        """A verb with no subject takes the last, so the line must have offered no other."""
        return line.startswith("{Name} ") and not _ANOTHER_SUBJECT.search(line)

    def surname(self, name: str) -> str:
        """The first of two."""
        words = name.split()
        return words[-2] if len(words) > 2 and words[-2].istitle() else super().surname(name)

    def number(self, value: int) -> str:
        return numbers.number(value)

    def written_time(self, minute: int, hours: int) -> str:
        written = super().written_time(minute, hours)
        return written.replace(" am", " de la mañana").replace(" pm", " de la tarde")

    def time_in_prose(self, minute: int, hours: int) -> str:
        written = self.written_time(minute, hours)
        return f"{'la' if re.match('0?1[.:]', written) else 'las'} {written}"

    def spoken_time(self, minute: int) -> str:
        return times.spoken_time(minute)

    def times_in(self, text: str, *, loosely: bool = False) -> Iterator[TimeInText]:
        return times.times_in(text, loosely=loosely)

    def read_time(self, text: str) -> ClockTime | None:
        return times.read_time(text)


def _traits(noun: str, gender: Gender | None, plural: bool) -> Traits:
    return Traits(gender == "woman", plural) if gender else nouns.traits_of(noun)


SPANISH = Spanish(
    "es",
    ("«", "»"),
    ("y", "ni"),
    weekdays="lunes martes miércoles jueves viernes sábado domingo",
    months="enero febrero marzo abril mayo junio "
    "julio agosto septiembre octubre noviembre diciembre",
)
