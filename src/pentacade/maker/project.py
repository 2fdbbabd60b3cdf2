"""A maker's folder, as the `Game` record that the shell, the hosts and the commands know."""

import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from pentacade.maker.errors import GameError
from pentacade.maker.files import MAIN, GameFiles, read_listing
from pentacade.maker.game import Game, controls_of
from pentacade.maker.look import packed
from pentacade.maker.naming import MAKERS_PREFIX
from pentacade.maker.play import FolderTitle
from pentacade.maker.program import Program
from pentacade.maker.session import Session
from pentacade.maker.world import FolderWorld, bot_of
from pentacade.shell import game as shell
from pentacade.shell.arcade.standard import ACTION, JUMP
from pentacade.shell.controls import bindings
from pentacade.shell.controls.touch import TouchButton, TouchControl, TouchPad
from pentacade.shell.ui.theme import Theme

_MODE, _LEVEL = "normal", "1"
_USUAL_CONTROLS = {control.name: control for control in (*bindings.DIRECTIONS, JUMP, ACTION)}
_MAX_ID_CHARACTERS = 28
"""The characters of a title that an id keeps. With prefix and checksum, an export allows 40."""


class Project:
    """A game's folder, and the last of its code that loaded."""

    def __init__(self, folder: Path, is_watched: bool = False) -> None:
        """Load the folder, or raise GameError. A watched game opens anyway, to show the error."""
        self.is_watched = is_watched
        self.files = GameFiles(folder.resolve())
        self.game: Game[Any] = Game(self.files.folder.name or MAIN, _nothing, _nothing, _nothing)
        self.error = ""
        try:
            self.load(self.files)
        except GameError as error:
            if not (is_watched and (MAIN in self.files.stamps or read_listing(folder))):
                raise
            self.error = str(error)

    def load(self, files: GameFiles) -> None:
        """Run the folder's code. If that raises GameError, the code before stays in use."""
        self.game, self.files = Program(files).load(), files

    @contextmanager
    def emptied(self) -> Iterator[None]:
        """Inside, new runs have none of the maker's code."""
        game = self.game
        self.game = replace(game, start=_nothing, step=_nothing, draw=_nothing)
        try:
            yield
        finally:
            self.game = game

    @property
    def icon(self) -> Path | None:
        names = self.files.matches("picture", "icon")
        return self.files.folder / names[0] if names else None

    def record(self) -> shell.Game:
        game = self.game
        top_ten = shell.TopTen(lambda _world: 0, lambda _detail: "", {_MODE: ""})
        return shell.Game(
            id=_id_of(game),
            title=game.title,
            genre="",
            blurb=game.blurb,
            theme=Theme(accent=packed(game.accent)),
            rules_version=game.version,
            modes=(_MODE,),
            levels=lambda _mode: [shell.Level(_LEVEL, game.title)],
            world=lambda setup: FolderWorld(self.game, self.files, setup.seed),
            bot=lambda setup: bot_of(game, setup.seed),
            controls=tuple(_controls(game)),
            touch=tuple(_touch_controls(game)),
            title_screen=lambda context: FolderTitle(Session.of(self, context)),
            play_screen=lambda context, setup: Session.of(self, context).play_screen(setup),
            progress=lambda _save: shell.Progress(""),
            top_ten=top_ten if game.scored else None,
            daily_mode=_MODE if game.scored else None,
            folder=self.files.folder,
            icon=self.icon,
        )


def _nothing(*_given: object) -> tuple[()]:
    return ()


def _id_of(game: Game[Any]) -> str:
    """The name of its saves and replays, which none of our own games can have."""
    name = game.id or game.title
    words = "_".join(re.findall(r"[a-z0-9]+", name.lower()))
    if not (0 < len(words) <= _MAX_ID_CHARACTERS and name.isascii()):
        words = words[:_MAX_ID_CHARACTERS] + f"{zlib.crc32(name.encode(errors='replace')):08x}"
    return MAKERS_PREFIX + words


def _controls(game: Game[Any]) -> Iterator[bindings.Control]:
    own = controls_of(game)
    # A key that the maker gave to one control is taken from the usual keys of the others.
    taken = {code for each in own for code in (*(each.keys or ()), *(each.pad or ()))}
    has_jump = any(each.name == "jump" for each in own)
    for each in own:
        usual = _USUAL_CONTROLS[each.name]
        keys, pad = usual.keys, usual.pad
        if each.name == "action" and not has_jump:
            keys, pad = ("Space", "KeyX"), ("PadA", "PadX")
        keys, pad = (tuple(code for code in codes if code not in taken) for codes in (keys, pad))
        yield bindings.Control(
            each.name,
            each.label or usual.label,
            keys if each.keys is None else tuple(each.keys),
            pad if each.pad is None else tuple(each.pad),
        )


def _touch_controls(game: Game[Any]) -> Iterator[TouchControl]:
    names = game.touch
    if names is None:
        names = [] if game.pointer else [each.name for each in controls_of(game)]
    buttons = [name for name in ("jump", "action") if name in names]
    if "up" in names or "down" in names:
        yield TouchPad()
    else:
        # With nothing else to press, each thumb has one direction.
        for name, x in ("left", 110), ("right", 290 if buttons else -110):
            if name in names:
                yield TouchButton(name, f"icon/{name}", x, -120)
    for name, (x, y) in zip(buttons, ((-110, -120), (-270, -200)), strict=False):
        yield TouchButton(name, f"icon/{name}", x, y)
