"""Python's half of what crosses to and from the page. page/js/wire.js is the other half.

A record crosses as a JSON object: its class's name as `type`, then its fields, bytes in base64.
"""

import json
import weakref
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterator
from dataclasses import fields
from itertools import starmap, zip_longest
from struct import Struct
from typing import Any

from pentacade.shell.host import events
from pentacade.shell.host.environment import Capability, Display, Environment
from pentacade.shell.host.frame import Frame, Layer, Line, Sound
from pentacade.shell.host.requests import Request

# In native order, which packs faster and is what the page reads.
_COUNTS = Struct("2I")
_COMMAND = Struct("9d")
_encode = json.JSONEncoder(check_circular=False).encode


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
        share_url=given.get("share_url", ""),
    )


def read_events(text: str) -> list[events.HostEvent]:
    return [_read_event(message) for message in json.loads(text)] if text else []


class FrameWriter:
    """Packs a frame as one run of bytes, since each crossing costs more than a longer one."""

    def __init__(self) -> None:
        self._lines: list[Line] = []
        self._sent: set[int] = set()
        """The layers that the page has."""
        self._dead: list[int] = []
        self._oversample = 1.0

    def write(self, frame: Frame) -> bytes:
        """The counts of commands and of particles; those, as doubles; then any news, as JSON."""
        news: dict[str, object] = {}
        if frame.commands and frame.oversample != self._oversample:
            news["oversample"] = self._oversample = frame.oversample
        if frame.requests:
            news["requests"] = [_message(request) for request in frame.requests]
        if frame.sounds:
            news["sounds"] = [_message(sound) for sound in frame.sounds]
        if frame.lines != self._lines:
            news["lines"] = self._changed(frame.lines)
        if not self._sent.issuperset(frame.layers):
            news["layers"] = list(self._new(frame.layers))
        if self._dead:
            news["dead_layers"] = dead = self._dead.copy()
            del self._dead[: len(dead)]
            self._sent.difference_update(dead)
        text = _encode(news).encode() if news else b""
        counts = _COUNTS.pack(len(frame.commands), len(frame.particles))
        return b"".join([counts, *_packed(frame), *frame.particles, text])

    def _changed(self, lines: list[Line]) -> list[tuple[int, Line]]:
        """The lines that differ from the frame before's, each with its place."""
        pairs, self._lines = zip_longest(lines, self._lines[: len(lines)]), lines
        return [(place, line) for place, (line, before) in enumerate(pairs) if line != before]

    def _new(self, layers: dict[int, Layer]) -> Iterator[tuple[int, str, list[Line]]]:
        for number, layer in layers.items():
            if number not in self._sent:
                self._sent.add(number)
                weakref.finalize(layer, self._dead.append, number)
                yield number, _base64(b"".join(_packed(layer))), layer.lines
                yield from self._new(layer.layers)


def _packed(drawing: Frame | Layer) -> Iterator[bytes]:
    return starmap(_COMMAND.pack, drawing.commands)


def _base64(data: bytes) -> str:
    return b2a_base64(data, newline=False).decode()


def _message(record: Request | Sound) -> dict[str, object]:
    message: dict[str, object] = {"type": type(record).__name__}
    for field in fields(record):
        value = getattr(record, field.name)
        message[field.name] = _base64(value) if isinstance(value, bytes) else value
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
