"""What a translation lacks, and what is wrong with it.

python -m tests.translations es             the wording, the interface, the levels, the first case
python -m tests.translations es handbook    only the files with this in their path
python -m tests.translations pazo [SEEDS]   a theme pack, and a case of each plot for each seed
"""

import re
import sys
import tomllib
from fnmatch import fnmatch

from game.assets import ASSETS
from game.generator.codes import Code
from game.generator.lines import DRAWING
from game.generator.pipeline import generate
from game.generator.plots.catalogue import plots_for
from game.generator.prose.proofreading import slips
from game.generator.themes.loading import FOLDER, load_theme, themes
from game.language.agreement import AGREEMENT, is_well_formed, plainly
from game.language.codes import CASE_LANGUAGES, LANGUAGES
from game.model.case import DIFFICULTIES
from tests import prose

# Patterns of "file:key". These stay in English, as the campaign and a player's own setting do.
ENGLISH_ONLY = ("*/campaign.toml:*", "*/voice.toml:test.*")
OF_ANY_SETTING = ("failure.", "fault.")
WRITTEN_INTO_A_CASE = (
    "titles determiners blank. spots who when facts apparently spoken own values questions answers"
)
# Only a language in which cases are written needs these.
OF_CASES = (
    *(f"wording/*/{name}.toml:*" for name in ["angles", "case", "enactment", "guard_grammar"]),
    *(f"wording/*/{name}.toml:*" for name in ["handout", "lettering", "mentions", "proof"]),
    "wording/*/forms.toml:*",
    *("wording/*/reconstruction.toml:*", "*/plots/*", "*/topics/*:proof.*", "questions/*"),
    *("*/voice.toml:prompt.*", "*/voice.toml:guard.*", "*/links.toml:step", "levels/*"),
    *(
        f"*/inquiry.toml:{table}*"
        for table in ["lines", "questions", "further", "about_a", "falters"]
    ),
    *("*/inquiry.toml:con*", "*/inquiry.toml:found.*", "*/topics/*:facts.*", "*/days.toml:*"),
    "*/agreement.toml:[!f]*",
    "*/agreement.toml:fast",
    *(f"*/authoring.toml:{table}*" for table in WRITTEN_INTO_A_CASE.split()),
)
# Patterns and lists of words, which have no slots, and whose tables have keys of their own.
WORD_LISTS = ("questions/*", "*/mentions.toml:*", "*/guard_grammar.toml:*", "*/voice.toml:guard.*")
OWN_KEYS = re.compile(
    r"(also|as_done|slang|kin|same|contractions|turned|short_ranks)\.|.*\.yes_no$"
)
LEVEL_TEXT = re.compile(r"(^|\.)(title|story|ending|name|file|text|hint)$")
ID_KEYS = re.compile(r"(^|\.)(id|kind|asks|about|section|cases|source)$")
# Slots that a line about a person may do without, or add.
PERSONAL = {
    *[
        "he",
        "him",
        "his",
        "himself",
        "man",
        "gentleman",
        "they",
        "them",
        "their",
        "name",
        "yo",
        "victim",
        "venue",
    ]
}
ENGLISH_NOUNS = {"noun", "what"}


def leaves(value, key=""):
    """Each key, with its wordings."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield from leaves(item, f"{key}.{name}".lstrip("."))
    elif isinstance(value, list) and any(isinstance(item, dict) for item in value):
        for place, item in enumerate(value):
            yield from leaves(item, f"{key}.{place}")
    elif isinstance(value, str | list):
        yield key, [value] if isinstance(value, str) else [str(item) for item in value]


def read(path):
    return dict(leaves(tomllib.loads(path.read_text("utf-8")))) if path.is_file() else {}


def files(language):
    """Each one's name, with its English and its translation."""
    for folder in ("wording", "language"):
        for english in sorted((ASSETS / folder / "en").rglob("*.toml")):
            own = ASSETS / folder / language / english.relative_to(ASSETS / folder / "en")
            yield own.relative_to(ASSETS).as_posix(), read(english), read(own)
    name = f"questions/{language}.toml"
    yield name, read(ASSETS / "questions" / "en.toml"), read(ASSETS / name)
    for level in sorted((ASSETS / "levels").glob("*.toml")):
        name = f"levels/{language}/{level.name}"
        text = {key: lines for key, lines in read(level).items() if LEVEL_TEXT.search(key)}
        yield name, text, read(ASSETS / name)


def among(patterns, file, key):
    return any(fnmatch(f"{file}:{key}", pattern) for pattern in patterns)


def is_wanted(language, file, key):
    if file.startswith("language/"):
        return True
    if file.endswith("any_setting.toml"):
        return key.startswith(OF_ANY_SETTING)
    is_id = ID_KEYS.search(key) and re.search(r"\.\d+\.|\.source$", key)
    if (
        is_id
        or among(("*/angles.toml:*.forms",), file, key)
        or among(ENGLISH_ONLY, file, key)
        or (among(WORD_LISTS, file, key) and OWN_KEYS.match(key))
    ):
        return False
    return language in CASE_LANGUAGES or not among(OF_CASES, file, key)


def missing(language):
    for file, english, own in files(language):
        lacked = [key for key in english if key not in own and is_wanted(language, file, key)]
        if lacked:
            yield f"{file} lacks {', '.join(lacked)}" if own else f"{file} is missing"
    first_case = f"guide/first_case.{language}.json"
    if language in CASE_LANGUAGES and not (ASSETS / first_case).is_file():
        yield f"{first_case} is missing"


def slots_in(line):
    return {slot.lower() for slot in re.findall(r"\{(\w+)[^{}]*\}", plainly(line))}


def faults(language):
    for file, english, own in files(language):
        for key, lines in own.items():
            if among(WORD_LISTS, file, key):
                continue
            if key in english:
                found = (fault for line in lines for fault in faults_of_line(line, english[key]))
                yield from (f"{file}: {key} {fault}" for fault in found)
            elif not file.startswith("language/"):  # There a plural may have more forms.
                yield f"{file}: {key} is not a key of the English"


def faults_of_line(line, english):
    theirs, own = [slots_in(each) for each in english], slots_in(line)
    agreeing = {slot.lower() for slot, _ in AGREEMENT.findall(line) if slot}
    allowed = set().union(*theirs)
    for slot in sorted((own | agreeing) - allowed - (PERSONAL if allowed else {"yo"})):
        yield f"has a slot {{{slot}}} that is not filled here"
    for slot in sorted(set.intersection(*theirs) - own - PERSONAL - ENGLISH_NOUNS):
        yield f"lacks the slot {{{slot}}}"
    if not all(is_well_formed(forms) for _, forms in AGREEMENT.findall(line)):
        yield "has forms that are not like o/a, es|son or o/a|os/as"


def left_in_english(name, lines, language):
    for key, wordings in lines.items():
        for line in wordings:
            words = re.sub(r"\{\w+\}|`.*?`", "", DRAWING.sub("", plainly(line)))
            if " " in line and "English" in dict(slips(words, language)):
                yield f"{name}: {key} is in English: {line[:60]!r}"


def faults_of_pack(theme):
    about = themes(None)[theme]
    for english in sorted((FOLDER / about.art_of).rglob("*.toml")):
        name = english.relative_to(FOLDER / about.art_of)
        if (FOLDER / theme / name).is_file():
            own = read(FOLDER / theme / name)
            yield from left_in_english(f"{theme}/{name}", own, about.language)
        else:
            yield f"{theme}/{name} is missing"


def cases_of(theme, runs):
    for difficulty in DIFFICULTIES[1:]:
        seeds = range(runs * len(plots_for(load_theme(theme), difficulty)))
        yield from (generate(Code(theme, difficulty, seed)) for seed in seeds)


def report(wanted, detail=""):
    if wanted in LANGUAGES:
        english = (
            fault
            for file, _, own in files(wanted)
            if not among(WORD_LISTS, file, "") and "voice" not in file
            for fault in left_in_english(file, own, wanted)
        )
        yield from (
            line for line in (*missing(wanted), *faults(wanted), *english) if detail in line
        )
    else:
        yield from faults_of_pack(wanted)
        for case in cases_of(wanted, int(detail or 0)):
            yield from (f"{case.code}: {fault}" for fault in prose.faults(case))


if __name__ == "__main__":
    found = [*report(*sys.argv[1:])]
    print(*found, f"{len(found)} to mend", sep="\n")
    sys.exit(bool(found))
