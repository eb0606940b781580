"""Reading public SSH keys. No message repeats the text, because it may be a private key."""

import re
from base64 import b64decode, b64encode
from hashlib import sha256
from typing import NamedTuple

from wordle_cli.errors import BadInput
from wordle_cli.readers.source import Limit

KEYS_LIMIT = Limit("a file of keys", 1, "Give a .pub file, such as id_ed25519.pub.")

# Each type of key, with the number of fields in its data. The first field is the type again.
_FIELDS = {
    "ssh-ed25519": 2,
    "ssh-rsa": 3,
    "ecdsa-sha2-nistp256": 3,
    "ecdsa-sha2-nistp384": 3,
    "ecdsa-sha2-nistp521": 3,
    "sk-ssh-ed25519@openssh.com": 3,
    "sk-ecdsa-sha2-nistp256@openssh.com": 4,
}
_SIZE_BYTES = 4  # Each field starts with its size.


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
    if re.search("PRIVATE KEY|PuTTY-User-Key-File", text):
        raise BadInput(
            f"{name} is a private key, which must stay with its owner. Ask for their .pub file."
        )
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
    fields = []
    for _field in range(_FIELDS.get(type, 0)):
        end = _SIZE_BYTES + int.from_bytes(rest[:_SIZE_BYTES])
        fields.append(rest[_SIZE_BYTES:end] if end <= len(rest) else b"")
        rest = rest[end:]
    is_whole = not rest and all(fields) and fields[:1] == [type.encode(errors="replace")]
    return PublicKey(type, data) if is_whole else None
