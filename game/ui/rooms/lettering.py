"""The words in a drawing, in the language of the case."""

from collections.abc import Mapping

from game.assets import wording

_SMALLEST = 0.55


def lettering(text: str, names: Mapping[str, str]) -> tuple[str, float]:
    """In the case's language, with the share of its size at which it fits where the English did.

    A setting `say_X` is how the value of the setting X is written.
    """
    if "language" not in names:
        return text, 1
    own = {names.get(k.removeprefix("say_")): v for k, v in names.items() if k.startswith("say_")}
    if said := own.get(text):
        return said, 1
    said = _translated(text, names["language"])
    if said == text:
        return text, 1
    was, now = (max(map(len, each.split()), default=1) for each in (text, said))
    return said, max(_SMALLEST, min(1, len(text) / max(1, len(said)), was / now))


def _translated(text: str, language: str) -> str:
    fixed: dict[str, str] = wording("lettering", language)["words"]
    for english, said in fixed.items():
        before, star, after = english.partition("*")
        if star and text.startswith(before) and text.endswith(after):
            return said.replace("*", text.removeprefix(before).removesuffix(after))
    return fixed.get(text, text)
