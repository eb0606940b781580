"""Reading public SSH keys. No message repeats the text, because it may be a private key."""

import re
from base64 import b64decode, b64encode
from hashlib import sha256
from typing import NamedTuple

from wordle_cli.errors import BadInput
from wordle_cli.readers.source import Limit

KEYS_LIMIT = Limit("a file of keys", 1, "Give a .pub file, such as id_ed25519.pub.")

_TYPE = re.compile(r"[a-z0-9][-a-z0-9@.]*")
_MOST_FIELDS = 20
_SIZE_BYTES = 4  # Each field of a key's data starts with its size. The first is the type again.


# Text that shows a file to be something else, and what to do then.
_OTHER_KINDS = {
    "PRIVATE KEY": "a private key, which must stay with its owner. Ask for their .pub file.",
    "PuTTY-User-Key-File": "a private key of PuTTY's, which must stay with its owner. Ask for the "
    "line that PuTTYgen shows for pasting into authorized_keys.",
    "BEGIN SSH2 PUBLIC KEY": "a public key as PuTTY saves it. `ssh-keygen -i -f FILE` converts it.",
    "-cert-v01@openssh.com ": "a certificate, and not a key. Ask for the .pub file that has no "
    "-cert in its name.",
}


class PublicKey(NamedTuple):
    """A key without its comment, which is the sender's own text."""

    type: str
    data: bytes

    @property
    def fingerprint(self) -> str:
        """As `ssh-keygen -l` prints it. Hosts have it in their files, so it must never change."""
        return "SHA256:" + b64encode(sha256(self.data).digest()).decode().rstrip("=")

    def __str__(self) -> str:
        return f"{self.type} {b64encode(self.data).decode()}"


def read_public_keys(text: str, name: str) -> list[PublicKey]:
    """Read a key from each line, as a .pub file has it. `name` is what to call the text."""
    for mark, cause in _OTHER_KINDS.items():
        if mark in text:
            raise BadInput(f"{name} is {cause}")
    keys = []
    for number, line in enumerate(text.lstrip("\ufeff").splitlines(), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            if (key := _key_in(line)) is None:
                raise BadInput(
                    f"Line {number} of {name} is not a whole public key. A key is one line that "
                    "starts with its type, such as ssh-ed25519, as in the file id_ed25519.pub."
                )
            keys.append(key)
    if not keys:
        raise BadInput(f"{name} has no public key. Give a .pub file, such as id_ed25519.pub.")
    return list(dict.fromkeys(keys))


def _key_in(line: str) -> PublicKey | None:
    try:
        type, encoded, *_ = line.split()
        rest = data = b64decode(encoded, validate=True)
    except ValueError:
        return None
    fields: list[bytes] = []
    while rest and len(fields) < _MOST_FIELDS:
        end = _SIZE_BYTES + int.from_bytes(rest[:_SIZE_BYTES])
        fields.append(rest[_SIZE_BYTES:end] if end <= len(rest) else b"")
        rest = rest[end:]
    is_whole = not rest and all(fields) and len(fields) > 1
    has_its_type = _TYPE.fullmatch(type) and fields[:1] == [type.encode()]
    return PublicKey(type, data) if is_whole and has_its_type else None
