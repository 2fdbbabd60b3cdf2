"""The description of what is published, and how `--game` and `--pack` choose it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pentacade.catalogue import GAMES
from pentacade.edition.artwork import Artwork, collection_artwork, game_artwork
from pentacade.edition.own import icon_artwork, own_artwork
from pentacade.maker.naming import game_named
from pentacade.shell.game import Game
from pentacade.shell.game.pack import Branding, PackTable

_DESCRIPTION = "A collection of 2D games for the desktop, the browser and the phone."


@dataclass(frozen=True, slots=True)
class Edition:
    """What a site or a download holds, and how it presents itself."""

    title: str
    description: str
    artwork: Artwork
    only_game: Game | None = None
    """Its one game, or None for every game, behind the launcher."""
    pack: Path | None = None
    """A user's levels, which take the place of the game's own."""

    @property
    def games(self) -> Sequence[Game]:
        return [self.only_game] if self.only_game else GAMES

    @property
    def folder(self) -> Path | None:
        """The folder of a maker's game."""
        return self.only_game.folder if self.only_game else None

    @property
    def slug(self) -> str:
        """The title as a file's name, such as `imhoteps-revenge`."""
        bare = re.sub(r"[^\w\s-]", "", unicodedata.normalize("NFKD", self.title.lower()))
        return "-".join(bare.split())[:60] or "game"


def choose_edition(
    game_id: str | None = None, pack: Path | None = None, is_watched: bool = False
) -> Edition:
    """The edition that the flags ask for. Raises `InputError` if there is no such game.

    `game_id` may be a maker's folder, whose errors are let pass if it is to be watched.
    """
    if game_id is not None:
        game = game_named(GAMES, game_id, is_watched)
    elif pack:
        game = next(game for game in GAMES if game.maps and game.maps.pack_levels)
    else:
        return Edition("Pentacade", _DESCRIPTION, collection_artwork(GAMES))
    if not pack:
        artwork = icon_artwork(game.icon) if game.icon else game_artwork(game)
        return Edition(game.title, game.blurb, artwork, game)
    own = Branding.of(PackTable.of(pack))
    artwork = own_artwork(own, game_artwork(game))
    if not own.title:
        return Edition(game.title, own.description or game.blurb, artwork, game, pack)
    credit = f"By {own.author}. Made with Pentacade." if own.author else "Made with Pentacade."
    return Edition(own.title, f"{own.description} {credit}".strip(), artwork, game, pack)
