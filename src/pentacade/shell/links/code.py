"""A link's code: `pc1-`, then its data, deflated and in base64 for URLs."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from pentacade.shell.links.version_1 import DICTIONARY
from pentacade.shell.texts import _
from pentacade.sim.errors import InputError

VERSION = 1
SHORT_CHARACTERS = 2_000
"""A link of this length passes whole through common chat programs."""
MAX_SHARED_CHARACTERS = 8_000
"""What would be longer is offered as a file."""
MAX_READ_CHARACTERS = 100_000
MAX_INFLATED_BYTES = 1 << 20

_START = re.compile(r"(?<![A-Za-z0-9])pc([0-9]{1,4})-|#pc[0-9]{0,4}$")
_DATA = re.compile(r"[A-Za-z0-9_-]*")


def write_code(data: bytes) -> str:
    packer = zlib.compressobj(9, memLevel=9, zdict=DICTIONARY)
    packed = packer.compress(data) + packer.flush()
    # Zeros make it end in a letter, since chat programs leave a last - or _ out of a link.
    padded = packed + bytes(3 - len(packed) % 3)
    return f"pc{VERSION}-{urlsafe_b64encode(padded).decode()}"


def has_code(text: str) -> bool:
    return bool(_START.search(text[:MAX_READ_CHARACTERS]))


def read_code(text: str) -> bytes:
    """The data of the code in some text, such as a link or a whole message. Raises InputError."""
    # In a link, the site's own name might pass for the start of a code.
    text = text[max(text.find("#pc", 0, MAX_READ_CHARACTERS), 0) :]
    if not (start := _START.search(text[:MAX_READ_CHARACTERS])):
        raise InputError(_("That is not a Pentacade link. Copy the whole link and try again."))
    if int(start[1] or VERSION) > VERSION:
        raise InputError(_("That link is from a newer Pentacade. Update this one to open it."))
    rest = text[start.end() :][:MAX_READ_CHARACTERS]
    data = _inflated(rest)
    if data is None:  # a mail program may have broken it into lines
        try:
            data = _inflated("".join(rest.split()))
        except InputError:
            data = None
    if data is None:
        raise InputError(
            _("That link was cut short on its way. Ask for it again, or for it as a file.")
        )
    return data


def damaged() -> InputError:
    return InputError(_("That link is damaged. Ask for it again, or for it as a file."))


def _inflated(text: str) -> bytes | None:
    """The data at the start of a text, or None if the text ends before it does."""
    digits = _DATA.findall(text)[0]
    unpacker = zlib.decompressobj(zdict=DICTIONARY)
    try:
        packed = urlsafe_b64decode(digits[: len(digits) // 4 * 4])
        data = unpacker.decompress(packed, MAX_INFLATED_BYTES + 1)
    except zlib.error:
        raise damaged() from None
    if len(data) > MAX_INFLATED_BYTES or (len(digits) == MAX_READ_CHARACTERS and not unpacker.eof):
        raise InputError(_("That link holds too much to be one of ours. Ask for it as a file."))
    return data if unpacker.eof else None
