"""Reads what the page's address asks for: `?game=ID&start=1&level=ID&mode=MODE&seed=N`."""

import re
from pathlib import Path
from urllib.parse import parse_qsl

from pentacade.shell.app.launch import Launch
from pentacade.sim.errors import UsageError
from pentacade.sim.setup import SEED_LIMIT


def read_address(query: str, only_game: str | None = None, pack: Path | None = None) -> Launch:
    """The launch that a query string asks for.

    Other keys are ignored: sites that frame or link to a page add their own.
    """
    asked = dict(parse_qsl(query.removeprefix("?")))
    return Launch(
        game=asked.get("game", only_game),
        start=asked.get("start", "0") not in ("0", "false"),
        level=asked.get("level"),
        mode=asked.get("mode"),
        seed=_seed(asked["seed"]) if "seed" in asked else None,
        pack=pack,
        alone=only_game is not None,
    )


def _seed(text: str) -> int:
    if re.fullmatch(r"[0-9]{1,16}", text) and int(text) < SEED_LIMIT:
        return int(text)
    raise UsageError(
        f"The seed must be a whole number from 0 to {SEED_LIMIT - 1}, not {text[:30]!r}."
    )
