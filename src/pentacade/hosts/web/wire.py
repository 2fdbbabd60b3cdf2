"""Python's half of what crosses to and from the page. page/js/wire.js is the other half.

A record crosses as a JSON object: its class's name as `type`, then its fields, bytes in base64.
"""

import json
from binascii import a2b_base64, b2a_base64
from dataclasses import fields
from itertools import starmap
from struct import Struct
from typing import Any

from pentacade.shell.host import events
from pentacade.shell.host.environment import Capability, Display, Environment
from pentacade.shell.host.frame import Frame, Line, Sound
from pentacade.shell.host.requests import Request

# In native order, which packs faster and is what the page reads.
_COUNT = Struct("d")
_COMMAND = Struct("9d")


def read_environment(given: dict[str, Any]) -> Environment:
    high, low = given["entropy"]
    stored = given["stored"].items()
    return Environment(
        _read_display(**given["display"]),
        high << 32 | low,
        given["utc_date"],
        given["locale"],
        frozenset(map(Capability, given["capabilities"])),
        {name: None if data is None else a2b_base64(data) for name, data in stored},
        given["storage_error"],
    )


def read_events(text: str) -> list[events.HostEvent]:
    return [_read_event(message) for message in json.loads(text)] if text else []


class FrameWriter:
    """Packs a frame as one run of bytes, since each crossing costs more than a longer one."""

    def __init__(self) -> None:
        self._lines: list[Line] = []

    def write(self, frame: Frame) -> bytes:
        """The count of commands and the commands, as doubles; then any news, as JSON."""
        news: dict[str, object] = {}
        if frame.requests:
            news["requests"] = [_message(request) for request in frame.requests]
        if frame.sounds:
            news["sounds"] = [_message(sound) for sound in frame.sounds]
        if frame.lines != self._lines:
            news["lines"] = self._lines = frame.lines
        commands = b"".join(starmap(_COMMAND.pack, frame.commands))
        text = json.dumps(news).encode() if news else b""
        return _COUNT.pack(len(frame.commands)) + commands + text


def _message(record: Request | Sound) -> dict[str, object]:
    message: dict[str, object] = {"type": type(record).__name__}
    for field in fields(record):
        value = getattr(record, field.name)
        is_bytes = isinstance(value, bytes)
        message[field.name] = b2a_base64(value, newline=False).decode() if is_bytes else value
    return message


def _read_event(message: dict[str, Any]) -> events.HostEvent:
    if "data" in message:
        message["data"] = a2b_base64(message["data"])
    if "display" in message:
        message["display"] = _read_display(**message["display"])
    event: events.HostEvent = getattr(events, message.pop("type"))(**message)
    return event


def _read_display(width_px: int, height_px: int, density: float, insets_px: list[int]) -> Display:
    left, top, right, bottom = insets_px
    return Display(width_px, height_px, density, (left, top, right, bottom))
