"""Where the proofs of our levels are kept, and how to tell that one is out of date."""

import hashlib
import json
from pathlib import Path
from typing import TypedDict

from pentacade.games.bread.campaign import ASSETS
from pentacade.games.bread.level import Level
from pentacade.games.bread.rules import RULES_VERSION
from pentacade.sim.platformer.moves import SLACK_TICKS, repertoire
from pentacade.sim.script import Stretch, read_script

PROOFS = ASSETS / "proofs"
VERDICTS = PROOFS / "verdicts.json"


class Verdict(TypedDict):
    searched: str
    """The digest of the map and the rules that were searched."""
    faults: list[str]
    endings: list[str]
    """The world's digest after each proof, which shows a change of rules that kept its version."""
    search_ticks: int


def proof_path(level_id: str, *, flavourings: bool = False) -> Path:
    return PROOFS / f"{level_id}{'.flavourings' if flavourings else ''}.txt"


def read_proof(level_id: str, *, flavourings: bool = False) -> list[Stretch]:
    path = proof_path(level_id, flavourings=flavourings)
    return read_script(path.read_text(encoding="utf-8"), path.name)


def read_verdicts() -> dict[str, Verdict]:
    return json.loads(VERDICTS.read_text(encoding="utf-8")) if VERDICTS.exists() else {}


def search_digest(level: Level) -> str:
    searched = [level.hash, RULES_VERSION, SLACK_TICKS, repertoire(level.layout.tuning)]
    return hashlib.sha256(json.dumps(searched).encode()).hexdigest()[:16]
