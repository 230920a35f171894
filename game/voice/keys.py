"""Keys, one for each address: in the system keyring, or else in memory for this run."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread
from typing import TYPE_CHECKING

from game.voice.addresses import resolved

if TYPE_CHECKING:
    from keyring.backend import KeyringBackend

SERVICE = "red-string"
# Named one by one, because keyring would as readily pick a plug-in that writes a plain file.
SYSTEM_BACKENDS = tuple(
    f"keyring.backends.{name}"
    for name in ("SecretService", "libsecret", "kwallet", "macOS", "Windows")
)


def system_keyring() -> "KeyringBackend | None":
    import keyring

    chosen = keyring.get_keyring()
    candidates: list[KeyringBackend] = getattr(chosen, "backends", [chosen])
    return next((each for each in candidates if type(each).__module__ in SYSTEM_BACKENDS), None)


class Keys:
    """A locked keyring can ask for a password, so no call waits longer than `patience` seconds."""

    def __init__(
        self,
        vault: "Callable[[], KeyringBackend | None] | None" = None,
        patience: float = 3.0,
    ) -> None:
        self._vault = vault or system_keyring
        self._patience = patience
        self._known: dict[str, Future[str]] = {}
        self._last: Thread | None = None

    def prefetch(self, address: str) -> Future[str]:
        """Begin to look a key up. Once the future is done, `get` does not wait."""
        account = resolved(address)
        if account not in self._known:
            self._known[account] = self._in_turn(lambda vault: _read(vault, account))
        return self._known[account]

    def get(self, address: str) -> str:
        return self._awaited(self.prefetch(address))

    def put(self, address: str, key: str) -> bool:
        """Whether the system keyring took it. An empty key forgets the old one."""
        account, key = resolved(address), key.strip()
        self._known[account] = Future()
        self._known[account].set_result(key)
        return bool(self._awaited(self._in_turn(lambda vault: _write(vault, account, key))))

    def _awaited(self, errand: Future[str]) -> str:
        try:
            return errand.result(self._patience)
        except TimeoutError:
            return ""

    def _in_turn(self, job: "Callable[[KeyringBackend], str]") -> Future[str]:
        """Not an executor: one would hold the game open at exit for a keyring that hangs."""
        errand: Future[str] = Future()
        errand.set_running_or_notify_cancel()
        before = self._last

        def run() -> None:
            if before:
                before.join()
            result = ""
            with suppress(Exception):  # Each backend has errors of its own.
                vault = self._vault()
                result = job(vault) if vault else ""
            errand.set_result(result)

        self._last = Thread(target=run, name="keyring", daemon=True)
        self._last.start()
        return errand


def _read(vault: "KeyringBackend", account: str) -> str:
    return vault.get_password(SERVICE, account) or ""


def _write(vault: "KeyringBackend", account: str, key: str) -> str:
    if key:
        vault.set_password(SERVICE, account, key)
    elif _read(vault, account):
        vault.delete_password(SERVICE, account)
    return account
