"""A server's key, in the system's keyring or else the environment. It is kept nowhere else."""

import logging
import os

from engine.errors import BadInputError, StorageError
from engine.llm.endpoint import Endpoint

VARIABLE = "TERTIUS_API_KEY"
_SERVICE = "Tertius"
_log = logging.getLogger(__name__)


def checked(key: str) -> str:
    key = key.strip()
    if not (key.isascii() and key.isprintable()) or " " in key:
        raise BadInputError("The key holds a space or a character that no key has. Copy it again.")
    return key


def find(endpoint: Endpoint) -> str:
    """A stored key is only ever given for the server that it was stored for."""
    import keyring

    try:
        stored = keyring.get_password(_SERVICE, endpoint.origin)
    except keyring.errors.KeyringError as error:
        _log.info("There is no keyring to read (%s)", type(error).__name__)
        stored = None
    return checked(stored or os.environ.get(VARIABLE, ""))


def keep(endpoint: Endpoint, key: str) -> None:
    """No key forgets the one that there is."""
    import keyring

    try:
        if key := checked(key):
            keyring.set_password(_SERVICE, endpoint.origin, key)
        elif keyring.get_password(_SERVICE, endpoint.origin):
            keyring.delete_password(_SERVICE, endpoint.origin)
    except keyring.errors.KeyringError:
        if not key:
            raise StorageError("This computer has no keyring that Tertius can use.") from None
        raise StorageError(
            "This computer has no keyring that Tertius can use, so the key was not kept. "
            f"Put it in the environment variable {VARIABLE}, and start Tertius again."
        ) from None
