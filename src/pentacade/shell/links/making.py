"""Makes the shortest link that says enough, or tells why there can be none."""

import re
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from pentacade.shell.game.record import Game
from pentacade.shell.game.schema import PROOF_KEY
from pentacade.shell.links.code import MAX_SHARED_CHARACTERS, SHORT_CHARACTERS
from pentacade.shell.links.format import MAX_RUN_TICKS, LevelLink, RunLink, SeedLink, code_of
from pentacade.shell.links.maps import has_own_media
from pentacade.shell.texts import N_
from pentacade.sim.replay import Replay
from pentacade.sim.setup import MapFiles, Setup

MAX_SITE_CHARACTERS = 200
_SITE = re.compile(r"https?://[A-Za-z0-9\[][!-~]*", re.I)


class Obstacle(StrEnum):
    """Why something must travel as a file, as the player is told."""

    TOO_LARGE = N_("It is too large for a link, so send it as a file.")
    OWN_MEDIA = N_("It has pictures or sounds of its own, so send it as a file.")


class Made(NamedTuple):
    """A link, which is a bare code where no site is known; or else what stands in its way."""

    text: str = ""
    obstacle: Obstacle | None = None


def site_in(text: str) -> str:
    """The address that links begin with, or an empty string if the text is no web address."""
    site = text.strip().partition("#")[0]
    return site if _SITE.fullmatch(site) and len(site) <= MAX_SITE_CHARACTERS else ""


def level_link(game: Game, setup: Setup, site: str, folder: Path | None, best_ticks: int) -> Made:
    """A link to a level.

    `best_ticks` is the maker's best run, if any. The proof goes too, if the link stays short.
    """
    assert setup.map
    if has_own_media(setup.map, game.schema(), folder):
        return Made(obstacle=Obstacle.OWN_MEDIA)
    proof_ticks = game.schema().proof_ticks(setup)
    times = [ticks for ticks in (proof_ticks, best_ticks) if 0 < ticks <= MAX_RUN_TICKS]
    link = LevelLink(game.id, setup.map, min(times, default=0))
    whole = _made(site, code_of(link, game))
    if proof_ticks and 0 < len(whole.text) < SHORT_CHARACTERS:
        return whole
    return _made(site, code_of(link._replace(files=_without_proof(setup.map)), game))


def run_link(game: Game, replay: Replay, site: str, folder: Path | None) -> Made:
    if files := replay.setup.map:
        if has_own_media(files, game.schema(), folder):
            return Made(obstacle=Obstacle.OWN_MEDIA)
        replay = replace(replay, setup=replace(replay.setup, map=_without_proof(files)))
    return _made(site, code_of(RunLink(game.id, replay), game))


def seed_link(game: Game, mode: str, seed: int, site: str) -> str:
    return _made(site, code_of(SeedLink(game.id, mode, seed), game)).text


def _without_proof(files: MapFiles) -> MapFiles:
    return MapFiles(
        files.path, {key: text for key, text in files.texts.items() if key != PROOF_KEY}
    )


def _made(site: str, code: str) -> Made:
    text = f"{site}#{code}" if site else code
    fits = code and len(text) <= MAX_SHARED_CHARACTERS
    return Made(text) if fits else Made(obstacle=Obstacle.TOO_LARGE)
