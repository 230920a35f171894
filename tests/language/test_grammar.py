import pytest
from babel import Locale
from babel.lists import format_list

from game.language.codes import LANGUAGES, language
from game.language.en import ENGLISH


@pytest.mark.parametrize(
    ("code", "items", "both", "either"),
    [
        ("en", [], "", ""),
        ("en", ["a"], "a", "a"),
        ("en", ["a", "{0}", "c"], "a, {0} and c", "a, {0} or c"),
        ("es", ["Ana", "Luis", "Isabel"], "Ana, Luis e Isabel", "Ana, Luis ni Isabel"),
        ("es", ["agua", "hielo"], "agua y hielo", "agua ni hielo"),
        ("es", ["Ana", "Óscar"], "Ana y Óscar", "Ana ni Óscar"),
        ("it", ["Anna", "Luca", "Rita"], "Anna, Luca e Rita", "Anna, Luca o Rita"),
        ("tlh", ["a", "b"], "a and b", "a or b"),
    ],
)
def test_lists(code, items, both, either):
    assert (language(code).listed(items), language(code).alternatives(items)) == (both, either)


def test_weekdays_months_and_plurals():
    assert [language(code).weekday(3) for code in ("en", "es")] == ["Wednesday", "miércoles"]
    assert language("it").month(1) == "gennaio"
    assert [language("es").plural_form(count) for count in (0, 1, 2)] == ["other", "one", "other"]


def test_each_language_has_its_quotation_marks():
    line = """{Who} said "it's {time}"."""
    slots = {"who": "the cook", "time": "late"}

    assert ENGLISH.fill(line, slots) == "The cook said “it’s late”."
    assert language("es").speech_in(language("es").fill(line, slots)) == ["it’s late."]


@pytest.mark.parametrize(
    "phrase", ["an heiress", "a uniform", "an umbrella", "a one-way ticket", "an émigré", "a hat"]
)
def test_a_or_an_goes_by_sound(phrase):
    assert ENGLISH.indefinite(phrase.split(" ", 1)[1]) == phrase


def test_numbers_and_pronouns():
    said = [ENGLISH.number(value) for value in (12, 90, 342)]

    assert said == ["twelve", "ninety", "three hundred and forty-two"]
    assert ENGLISH.fill("{He} hurt {himself}.", ENGLISH.pronouns("woman")) == "She hurt herself."


@pytest.mark.parametrize("each", LANGUAGES.values(), ids=LANGUAGES)
def test_lists_plurals_and_dates_are_as_unicode_gives_them(each):
    cldr = Locale.parse({"en": "en_GB"}.get(each.code, each.code))
    for items in (["Ana", "Bruno", "Clara", "Dora"][:length] for length in range(5)):
        assert each.listed(items) == format_list(items, locale=cldr)
    for count in (*range(-1, 120), 0.5, 1.5):
        assert each.plural_form(count) == cldr.plural_form(count)
    assert {day: each.weekday(day + 1) for day in range(7)} == dict(cldr.days["format"]["wide"])
    assert {n: each.month(n) for n in range(1, 13)} == dict(cldr.months["format"]["wide"])
