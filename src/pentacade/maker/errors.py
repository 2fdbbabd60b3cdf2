"""Tells a maker what went wrong, at a line of their own."""

import difflib
import traceback
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from pentacade.sim.errors import InputError

_MAX_LISTED = 8
_MAX_CALLERS = 3


class GameError(InputError):
    """A mistake in a game or its files, in words for its maker."""


def unknown(kind: str, name: object, known: Collection[str], fix: str = "") -> GameError:
    """The error for a wrong name, which lists the near ones. `fix` is for when there are none."""
    by_lower_case = {each.lower(): each for each in known}
    near = difflib.get_close_matches(str(name).lower(), by_lower_case)
    if near:
        hint = f"did you mean {' or '.join(repr(by_lower_case[each]) for each in near)}?"
    elif known:
        more = " and more" if len(known) > _MAX_LISTED else ""
        hint = f"choose from {', '.join(sorted(known)[:_MAX_LISTED])}{more}."
    else:
        hint = f"{fix}."
    return GameError(f"There is no {kind} {name!r}; {hint}")


@contextmanager
def blamed_on(folder: Path) -> Iterator[None]:
    """Turns whatever is raised inside into a GameError that names the folder's file and line."""
    try:
        yield
    except (Exception, SystemExit) as error:
        raise GameError(_describe(error, folder)) from error


def _describe(error: BaseException, folder: Path) -> str:
    frames = traceback.walk_tb(error.__traceback__)
    places = [(Path(frame.f_code.co_filename), line) for frame, line in frames]
    reason = str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
    if isinstance(error, SyntaxError) and error.filename:
        places.append((Path(error.filename), error.lineno or 1))
        reason = f"{type(error).__name__}: {error.msg}"
    elif isinstance(error, AttributeError) and error.name:
        near = difflib.get_close_matches(error.name, dir(error.obj), 1)
        reason += f"; did you mean {near[0]!r}?" if near else ""
    own = [(path, line) for path, line in places if path.is_relative_to(folder) and path.is_file()]
    if not own:
        return reason
    *callers, innermost = [f"{path.relative_to(folder).as_posix()}, line {n}" for path, n in own]
    path, line = own[-1]
    source = b"".join(path.read_bytes().splitlines()[line - 1 : line]).decode(errors="replace")
    trail = [f"called from {place}" for place in reversed(callers[-_MAX_CALLERS:])]
    return "\n".join([f"{innermost}: {reason}", f"    {source.strip()}", *trail])
