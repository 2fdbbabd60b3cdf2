"""Inputs as text, one span a line: `30 right`, `12 right up`, `20`, `1 slot=2 place=12,7`.

The second player's words begin with `p2.`, as in `30 left p2.right`. Scripts, level proofs and the
inputs in a replay all use this form.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple
from urllib.parse import quote, unquote

from pentacade.sim.errors import InputError
from pentacade.sim.input import AXIS_FULL, CONTROLS, IDLE, Input
from pentacade.sim.words import _, with_thousands

MAX_SCRIPT_TICKS = 60 * 60 * 60 * 12
MAX_SCRIPT_LINES = 500_000
_MAX_WORDS = 100
_MAX_SLOTS = 9
_FARTHEST = 1_000_000
_SECOND = "p2."


class InputSpan(NamedTuple):
    """An input that lasts for some ticks: one line of a script."""

    ticks: int
    first: Input
    """The input on its first tick. Later ticks keep only what is held."""

    @property
    def rest(self) -> Input:
        """The input on each of its later ticks."""
        return _continued(self.first)


def read_script(text: str, name: str = "the script") -> list[InputSpan]:
    """Parse a script. Raises `InputError` with the number of the first bad line."""
    spans = []
    total_ticks = 0
    lines = text.removeprefix("\ufeff").splitlines()
    if len(lines) > MAX_SCRIPT_LINES:
        raise InputError(
            _("{name} has over {count} lines; shorten it.").format(
                name=name, count=with_thousands(MAX_SCRIPT_LINES)
            )
        )
    read_line = cache(_read_line)  # a recording says the same few things over and over
    for number, line in enumerate(lines, 1):
        try:
            if span := read_line(line):
                spans.append(span)
                total_ticks += span.ticks
            if total_ticks > MAX_SCRIPT_TICKS:
                raise ValueError(_("the inputs last over twelve hours; shorten them"))
        except ValueError as error:
            sentence = _("{name}, line {number}: {error}.")
            raise InputError(sentence.format(name=name, number=number, error=error)) from None
    return spans


def expand(spans: Iterable[InputSpan]) -> Iterator[Input]:
    """The input of every tick. A control on consecutive spans stays held."""
    held = 0
    for ticks, first in spans:
        if ticks:
            yield first.after(held)
            held, rest = first.held_by_all, _continued(first)
            for _tick in range(ticks - 1):
                yield rest


def extend(spans: list[InputSpan], given: Input) -> None:
    """Add one tick to a recording."""
    if spans and given == _continued(spans[-1].first):
        spans[-1] = InputSpan(spans[-1].ticks + 1, spans[-1].first)
    else:
        spans.append(InputSpan(1, given))


def write_script(spans: Iterable[InputSpan], before: Input = IDLE) -> str:
    """The script of some spans. To add to a script, give the input of its last line as `before`."""
    lines = []
    write_words = cache(_write_words)
    for ticks, first in spans:
        lines.append(f"{ticks}{write_words(first, before.held, before.seats[1].held)}\n")
        before = first
    return "".join(lines)


def _write_words(given: Input, first_held_before: int, second_held_before: int) -> str:
    words = list(_write_controls(given, first_held_before))
    if given.second:
        words += [_SECOND + word for word in _write_controls(given.second, second_held_before)]
    return "".join(f" {word}" for word in words)


def _read_line(line: str) -> InputSpan | None:
    spaced = " ".join(line.partition("#")[0].split())
    words = re.sub(r" ?([=,]) ?", r"\1", spaced).split()
    if len(words) > _MAX_WORDS:
        error = _("a line has {count} words at most; name each control once")
        raise ValueError(error.format(count=_MAX_WORDS))
    if not words:
        return None
    ticks = _whole_number(words[0], _("the tick count that starts a line"), 0, MAX_SCRIPT_TICKS)
    return InputSpan(ticks, _read_both_players(words[1:]))


def _continued(first: Input) -> Input:
    """The input on the later ticks of a span: what is held, without what happens once."""
    rest = Input(first.held, 0, first.axis_x, first.axis_y)
    return rest.beside(_continued(first.second)) if first.second else rest


def _read_both_players(words: list[str]) -> Input:
    firsts = [word for word in words if not word.lower().startswith(_SECOND)]
    seconds = [word[len(_SECOND) :] for word in words if word.lower().startswith(_SECOND)]
    second = _read_controls(seconds)
    if second.command:
        raise ValueError(_("a command is for the whole game; leave out its p2 prefix"))
    return _read_controls(firsts).beside(second)


def _read_controls(words: list[str]) -> Input:
    given = Input()
    for word in words:
        key, equals, value = word.partition("=")
        key = key.lower()
        if equals:
            given = _with_value(given, key, value)
        elif key in CONTROLS:
            given = given._replace(held=given.held | CONTROLS[key])
        elif key.startswith("+") and key[1:] in CONTROLS:
            given = given._replace(pressed=given.pressed | CONTROLS[key[1:]])
        else:
            error = _("{word} is not a control; use {choices}")
            raise ValueError(error.format(word=_quoted(word), choices=", ".join(CONTROLS)))
    return given


def _with_value(given: Input, key: str, value: str) -> Input:
    match key:
        case "axis":
            return given._replace(axis_x=_whole_number(value, key, -AXIS_FULL, AXIS_FULL))
        case "axis_y":
            return given._replace(axis_y=_whole_number(value, key, -AXIS_FULL, AXIS_FULL))
        case "slot":
            return given._replace(slot=_whole_number(value, key, 1, _MAX_SLOTS))
        case "place":
            return given._replace(place=_pair(value, "place=COLUMN,ROW"))
        case "pointer":
            return given._replace(pointer=_pair(value, "pointer=X,Y"))
        case "click":
            if value not in ("down", "up"):
                error = _("click must be down or up, not {word}")
                raise ValueError(error.format(word=_quoted(value)))
            return given._replace(click=value)
        case "command":
            return given._replace(command=unquote(value))
    error = _(
        "{word} takes no value; only axis, axis_y, slot, place, pointer, click and command do"
    )
    raise ValueError(error.format(word=_quoted(key)))


def _pair(value: str, form: str) -> tuple[int, int]:
    before, _comma, after = value.partition(",")
    what = _("each half of {form}").format(form=form)
    first, second = (_whole_number(part, what, -_FARTHEST, _FARTHEST) for part in (before, after))
    return first, second


def _whole_number(word: str, what: str, low: int, high: int) -> int:
    if re.fullmatch(r"[-+]?[0-9]{1,9}", word) and low <= int(word) <= high:
        return int(word)
    raise ValueError(
        _("{what} must be a whole number from {low} to {high}, not {word}").format(
            what=what, low=with_thousands(low), high=with_thousands(high), word=_quoted(word)
        )
    )


def _quoted(word: str) -> str:
    return repr(word[:30])


def _write_controls(given: Input, held_before: int) -> Iterator[str]:
    taps = given.pressed & ~(given.held & ~held_before)
    yield from (name for name, bit in CONTROLS.items() if given.held & bit)
    yield from (f"+{name}" for name, bit in CONTROLS.items() if taps & bit)
    values = {
        "axis": given.axis_x,
        "axis_y": given.axis_y,
        "slot": given.slot,
        "place": given.place and "{},{}".format(*given.place),
        "pointer": given.pointer and "{},{}".format(*given.pointer),
        "click": given.click,
        "command": quote(given.command),
    }
    yield from (f"{key}={value}" for key, value in values.items() if value)
