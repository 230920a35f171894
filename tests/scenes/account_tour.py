"""The tour's leg through an account, on a server whose answers are written here."""

from concurrent.futures import Future
from datetime import date
from unittest.mock import patch

from game.model.script import ActorScript
from game.net import account_messages as m
from game.scenes.account.link import AccountLink
from game.scenes.account.publish import open_publishing
from game.storage.online.known_servers import KnownServer, KnownServers
from tests.support.example_case import example_case
from tests.support.levels import LEVELS

DAY = date(2026, 9, 11)
NAMES = ("Harriet Vane-Wimsey III", "Tom Reed", "Ida Marlowe", "Zoë")
TITLES = ("The Last Train from Port Isaac, and Who Was Not on It", "A Cold House", "Green Silk")
PLACINGS = tuple(
    m.Placing(
        rank=n + 1, name=name, you=n == 2, score=980 - 70 * n, seconds=611 + 97 * n, hints=n // 3
    )
    for n, name in enumerate(NAMES)
)
CASES = tuple(
    m.Listing(
        id=f"3fa85f645{n}",
        title=title,
        author=NAMES[n],
        yours=n == 2,
        language="es" if n == 1 else "en",
        difficulty="medium",
        suspects=5,
        plays=12 * n + 1,
        updated=DAY,
    )
    for n, title in enumerate(TITLES)
)
SCORES = tuple(
    m.StoredScore(
        title=title,
        day=DAY,
        daily=n == 0,
        outcome="solved",
        score=840,
        seconds=805,
        hints=n,
        replay=n == 2,
    )
    for n, title in enumerate(TITLES)
)
SCRIPT = m.StoredScript(level=[*LEVELS][1], script=ActorScript(), score=1000, lines=4, steps=12)
ANSWERS = {
    m.LogIn: m.Declined("too_often", wait=240),
    m.Register: m.LoggedIn("Ida Marlowe", "token"),
    m.FetchSettings: m.StoredSettings(None),
    m.SaveSettings: m.Declined("store_failed"),
    m.FetchDailyRanking: m.Ranking(PLACINGS, DAY),
    m.FetchLevelRanking: m.Ranking(PLACINGS),
    m.FetchScripts: m.StoredScripts((SCRIPT,)),
    m.FetchScores: m.StoredScores(SCORES),
    m.Browse: m.Listings(CASES, 43),
    m.Publish: m.Declined("unsound_case", ("Nothing clears Tom Reed. Give him an alibi.",)),
}


class StandInLine:
    """In place of a connection. `answer` gives the reply to a request, or None for silence."""

    def __init__(self, answer):
        self._answer = answer

    def request(self, body):
        future = Future()
        if (reply := self._answer(body)) is not None:
            future.set_result(reply)
        return future

    def poll(self):
        return []

    def close(self):
        pass


def _written_answer(body):
    return ANSWERS.get(type(body), m.Declined("store_failed"))


def account(visitor):
    known = KnownServers(visitor.stack.saves.folder)
    for place in ("wss://club.example:47615", "wss://red-string.example:47615"):
        known.keep(KnownServer(place, name="Ida Marlowe"))
    with patch.object(AccountLink, "_connect", lambda _: StandInLine(_written_answer)):
        visitor.choose("friends", "account")
        visitor.stack.top.password.value = visitor.stack.top.again.value = "green silk"
        visitor.choose("account_log_in")
        yield "account-log-in"
        visitor.choose("tab:register")
        yield "account-register"
        visitor.choose("account_register")
        for tab in ("daily", "library", "scores", "levels"):
            visitor.choose(f"tab:{tab}")
            yield f"account-{tab}"
        visitor.choose("level_table:")
        yield "account-level-table"
        visitor.choose("tab:settings", "store_settings")
        yield "account-settings"
        for way in ("change_password", "delete_account"):
            visitor.choose(way)
            yield way.replace("_", "-")
            visitor.back()
        visitor.go_home()
        open_publishing(visitor.stack, example_case())
        visitor.let_pass(0.25)
        visitor.choose("publish_new")
        yield "publish"
    for server in known.all:
        known.forget(server)
