"""Keys and passwords in the system's keyring, each under the address that it is for."""

import logging

_SERVICE = "Tertius"
_log = logging.getLogger(__name__)


def find(address: str) -> str:
    import keyring

    try:
        return keyring.get_password(_SERVICE, address) or ""
    except keyring.errors.KeyringError as error:
        _log.info("There is no keyring to read (%s)", type(error).__name__)
        return ""


def keep(address: str, secret: str) -> bool:
    """No secret forgets the one that there is. False where there is no keyring."""
    import keyring

    try:
        if secret:
            keyring.set_password(_SERVICE, address, secret)
        elif keyring.get_password(_SERVICE, address):
            keyring.delete_password(_SERVICE, address)
    except keyring.errors.KeyringError:
        return False
    return True
