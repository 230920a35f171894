"""Words that take their form from whatever fills a slot: "cansad{o/a}", "{room:está|están}"."""

import re
from typing import NamedTuple

AGREEMENT = re.compile(r"\{(?:(\w+):)?([^{}:]*[/|][^{}:]*)\}")
# The filling without its article, or with the indefinite one.
ARTICLE = re.compile(r"\{(\w+):(sin|un)\}")
SPEAKER = "yo"


class Traits(NamedTuple):
    feminine: bool = False
    plural: bool = False


def form_for(forms: str, traits: Traits) -> str:
    """Of "o/a" by gender, of "es|son" by number, and of "o/a|os/as" by both."""
    by_gender = forms.split("|")[-traits.plural].split("/")
    return by_gender[-traits.feminine]


def is_well_formed(forms: str) -> bool:
    numbers = forms.split("|")
    return len(numbers) <= 2 and all(each.count("/") <= 1 for each in numbers)


def plainly(line: str) -> str:
    """With ordinary slots, and the first form of each word."""
    line = ARTICLE.sub(lambda found: f"{{{found[1]}}}", line)
    return AGREEMENT.sub(lambda found: form_for(found[2], Traits()), line)
