import re

import pytest

from game.assets import ASSETS, wording
from game.language.en import ENGLISH
from game.language.es import SPANISH
from game.rules.inquiry.questions import worded
from game.rules.inquiry.typed_questions import nearest, understand
from game.session.questioning import question
from game.storage.case_files import read_case

CASE = read_case(ASSETS / "guide" / "first_case.es.json")
MEANT = {
    "¿Dónde estaba usted cuando ocurrió?": "where",
    "dnd estabas anoche": "where",
    "¿Qué hacía a las tres y media?": "where:210",
    "¿Alguien puede confirmarlo?": "where/witness",
    "oiste algun ruido?": "saw",
    "Gracias. ¿Vio a alguien?": "saw",
    "fuiste tu": "guilt",
    "¿Lo mataste tú?": "guilt",
    "¿Se sentó usted encima del bizcocho?": "guilt",
    "No creo que fuera usted": "small_talk",
    "¿Cómo te llevabas con la víctima?": "victim",
    "¿Discutió con doña Remedios?": "victim/quarrel",
    "¿Qué opina del coronel?": "about:bunting",
    "¿Tenía motivos la señorita Pinzón?": "about:finch/their_motive",
    "¿De quién sospecha?": "suspect",
    "¿A qué se dedica?": "work",
    "No le creo": "lying",
    "Háblame del chivo": "topic:el chivo",
    "que sabes del estante": "topic:el estante",
    "¿Qué sabe del obispo?": "topic:el obispo/unheard_of",
    "¿Sabe usted nadar?": "topic:nadar/can",
    "¿Bebe usted café?": "topic:Bebe café/habit",
    "¿Dónde estaba y quién lo vio?": "where\nwhere/witness",
    "¿A qué se dedica el coronel?": "about:bunting/their_job",
    "¿Qué habría hecho si el chivo se escapa?": "topic:Qué habría hecho si el chivo se escapa/put",
    "¿Cuál es la capital de Francia?": None,
    "¿Me recomienda un buen vino?": None,
}


@pytest.mark.parametrize(("typed", "meant"), MEANT.items())
def test_a_question_is_understood_as_it_was_meant(typed, meant):
    assert understand(CASE, "pike", typed) == meant


def test_a_pronoun_is_whoever_was_last_asked_about():
    typed = ["¿Qué opina del coronel?", "¿Dónde estaba él?", "¿Y usted dónde estaba?"]

    asked = [each.question for each in question(CASE, "pike", typed, None)]

    assert asked == ["about:bunting", "about:bunting", "where"]


def test_what_is_not_understood_gets_two_questions_in_spanish():
    offered = [worded(CASE, "pike", each) for each in nearest(CASE, "pike", "asdf")]

    assert offered == ["¿Dónde estaba usted cuando ocurrió?", "¿Vio u oyó usted algo?"]


def test_every_english_angle_can_be_asked_and_worded():
    angles = {each.name: each.general for each in SPANISH.question_words.angles}
    subjects = {"about": "about:finch", "topic": "topic:el chivo"}

    assert angles == {each.name: each.general for each in ENGLISH.question_words.angles}
    assert {*angles, "put", "personal"} == set(wording("angles", "es"))
    for name, general in angles.items():
        said = worded(CASE, "pike", f"{subjects.get(general, general)}/{name}")
        assert said and not re.search("[{}]", said)
