"""Where the proofs of our levels are kept, and how to tell that one is out of date."""

from pentacade.games.bread.folders import ASSETS
from pentacade.games.bread.level import BreadLevel
from pentacade.games.bread.proofs.works_problem import more_moves
from pentacade.games.bread.rules import PLAY_VERSION
from pentacade.shell.campaign.proofs import MAIN, Proofs, search_digest
from pentacade.sim.script import InputSpan
from pentacade.tools.routes.moves import repertoire

FLAVOURINGS = "flavourings"
"""The name of the proof that takes every flavouring."""


def proofs_of(level_id: str) -> Proofs:
    return Proofs(ASSETS / "proofs", level_id)


def read_proof(level_id: str, *, flavourings: bool = False) -> list[InputSpan]:
    return proofs_of(level_id).read(FLAVOURINGS if flavourings else MAIN)


def digest_of_search(level: BreadLevel) -> str:
    """A digest of all that a search depends on. A verdict with another is out of date."""
    moves = repertoire(level.layout.tuning) + more_moves(level.layout.machinery)
    return search_digest(level.hash, PLAY_VERSION, moves)
