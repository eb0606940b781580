"""Public keys for tests. Their data has the right form, but no private key belongs to it."""

from base64 import b64encode
from hashlib import sha256


def public_key(name, type="ssh-ed25519"):
    fields = type.encode(), sha256(name.encode()).digest()
    data = b"".join(len(field).to_bytes(4) + field for field in fields)
    return f"{type} {b64encode(data).decode()} {name}@laptop\n"


def fingerprint_in(line):
    return line.partition(" remote ")[2].partition('"')[0]
