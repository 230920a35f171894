"""A case in the player's own setting. The model names things, and never sees the plot."""

from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from threading import Thread, Timer

from msgspec.structs import replace

from game.assets import wording
from game.generator.codes import Code
from game.generator.pipeline import NoCase, generate_from
from game.generator.reskin import BadSkin, Skin, read_skin, reskinned, skin_schema
from game.model.case import Case, Difficulty
from game.model.text import capital, one_line
from game.voice.client import Client
from game.voice.failure import VoiceFailure, failure

DEADLINE = 30.0
LONGEST_PREMISE = 200


def invent(
    client: Client, premise: str, difficulty: Difficulty, seed: int, *, deadline: float = DEADLINE
) -> Future[Case]:
    """A proven case, or `VoiceFailure`. It finishes on another thread, and can be cancelled."""
    case: Future[Case] = Future()
    premise = one_line(premise)[:LONGEST_PREMISE]
    if not premise:
        case.set_exception(_failure("no_premise"))
        return case
    reply = client.complete(_messages(premise), schema=skin_schema(), deadline=deadline)
    # The client's deadline ends with the reply, and this one covers making the case too.
    timer = Timer(deadline, _settle, (case, failure("late", seconds=deadline)))
    timer.daemon = True
    timer.start()
    case.add_done_callback(lambda _: timer.cancel())
    case.add_done_callback(lambda _: reply.cancel())
    # On a thread of its own, or it would hold up the client's other requests.
    maker = Thread(target=_make, args=(case, reply, difficulty, seed), daemon=True)
    reply.add_done_callback(lambda _: maker.start())
    return case


def case_in(skin: Skin, difficulty: Difficulty, seed: int) -> Case:
    theme = reskinned(skin)
    case = generate_from(theme, Code(theme.theme.id, difficulty, seed))
    # A skin has an era but no year, so the heading is the venue alone.
    plot = replace(case.plot, setting=capital(case.plot.setting.rpartition(",")[0]))
    return replace(case, code=wording("any_setting")["code"], plot=plot)


def _messages(premise: str) -> list[dict[str, str]]:
    words = wording("any_setting")
    prompt = words["prompt"]
    fields = "\n".join(
        prompt["field"].format(name=name, description=words["fields"][name])
        for name in Skin.__struct_fields__
    )
    return [
        {"role": "system", "content": prompt["system"].format(fields=fields)},
        {"role": "user", "content": prompt["user"].format(premise=premise)},
    ]


def _make(case: Future[Case], reply: Future[str], difficulty: Difficulty, seed: int) -> None:
    if case.done() or reply.cancelled():
        _settle(case, failure("closed"))
        return
    try:
        _settle(case, case_in(read_skin(reply.result()), difficulty, seed))
    except VoiceFailure as problem:
        _settle(case, problem)
    except BadSkin as fault:
        _settle(case, _failure("bad_skin", fault=fault))
    except NoCase:
        _settle(case, _failure("no_case"))
    except Exception as error:  # Or the player would wait out the deadline for nothing.
        _settle(case, failure("unexpected", kind=type(error).__name__))


def _settle(case: Future[Case], outcome: Case | VoiceFailure) -> None:
    with suppress(InvalidStateError):  # The reply, the deadline and the player race to be first.
        if isinstance(outcome, VoiceFailure):
            case.set_exception(outcome)
        else:
            case.set_result(outcome)


def _failure(cause: str, **details: object) -> VoiceFailure:
    return VoiceFailure(wording("any_setting")["failure"][cause].format(**details), cause)
