"""The pictures, fonts and sounds in use, by name, and how far their loading has come."""

import json
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from pentacade.shell.draw.text import Font
from pentacade.shell.host.events import MAX_FILE_BYTES, Loaded
from pentacade.shell.host.frame import PlayMusic
from pentacade.shell.host.requests import DefineSprites, Load, Request, SpriteSource, Unload

PACKAGE_FOLDER = Path(__file__).resolve().parent.parent
SHELL_BUNDLE = "shell/assets"


class Sprite(NamedTuple):
    """A part of an image that a host can draw. Its sizes are in stage units."""

    id: int
    width: float
    height: float
    source: SpriteSource
    border: float = 0
    slices: tuple[int, ...] = ()
    """The ids of a nine-slice's parts, row by row."""


class Grouped(NamedTuple):
    """A sprite that is not loaded with its bundle, and the files of its whole group."""

    sprite: Sprite
    loads: list[Load]


class Sprites(dict[str, Sprite]):
    """Sprites by name. Looking up one of a group, by index, starts to load that group."""

    def __init__(self, bundle: "Bundle", load: Callable[[Load], None]) -> None:
        super().__init__(
            {name: each for name, each in bundle.sprites.items() if name not in bundle.grouped}
        )
        self._grouped = bundle.grouped
        self._load = load

    def __missing__(self, name: str) -> Sprite:
        self[name], loads = self._grouped[name]
        for load in loads:
            self._load(load)
        return self[name]


@dataclass(slots=True)
class Bundle:
    """The sprites, fonts, effects and tunes of one asset folder, by name, and their files."""

    sprites: dict[str, Sprite] = field(default_factory=dict)
    fonts: dict[str, Font] = field(default_factory=dict)
    effects: dict[str, list[str]] = field(default_factory=dict)
    music: dict[str, PlayMusic] = field(default_factory=dict)
    loads: list[Load] = field(default_factory=list)
    grouped: dict[str, Grouped] = field(default_factory=dict)


class Assets:
    """Loads and frees the shell's assets and the open game's, and finds them by name.

    Names in the open game's bundle hide the same names in the shell's.
    """

    def __init__(self, ask: Callable[[Request], None], game_ids: Iterable[str]) -> None:
        self._ask = ask
        self._sprites: dict[SpriteSource, Sprite] = {}
        self._bundles: dict[str, Bundle] = {}
        self._waiting: set[str] = set()
        self._game_paths: list[str] = []
        self._asked = 0
        self._swapped_fonts: Mapping[str, Font] = {}
        self.game_folder = ""
        """The assets of the game that is loading or open, if any."""
        self.version = 0
        """It goes up whenever a file arrives or the names change."""
        self.loaded: dict[str, Loaded] = {}
        self.sought_pictures: set[Path] = set()
        """Every place where the open game has looked for a picture that is not in an atlas."""
        self._common: Bundle = self._read_common(game_ids)
        self._base = self._common
        """The bundle in use, without any overlay."""
        self._use(self._common)
        for load in self._common.loads:
            self._load(load)

    @property
    def busy(self) -> bool:
        """Whether a picture or a font is still loading."""
        return bool(self._waiting)

    @property
    def progress(self) -> float:
        """The fraction of the pictures and fonts asked for that have arrived."""
        return 1 - len(self._waiting) / self._asked if self._waiting else 1.0

    @property
    def failures(self) -> list[Loaded]:
        """The pictures and fonts that could not be loaded."""
        return [answer for answer in self.loaded.values() if answer.error]

    def load_game(self, game_id: str) -> None:
        """Start to load a game's files, and free those of the game before."""
        self.close_game()
        self.load_code(game_id)
        self.game_folder = f"games/{game_id}/assets"
        for load in self._read(self.game_folder).loads:
            self.load_for_game(load)

    def load_code(self, game_id: str) -> None:
        """Start to fetch a game's code and levels, on a host that does not have them yet."""
        self.load_for_game(Load(f"games/{game_id}", "code"))

    def has_code(self, game_id: str) -> bool:
        answer = self.loaded.get(f"games/{game_id}")
        return answer is not None and not answer.error

    def open_game(self, game_id: str) -> None:
        """Start to use the names of a game that has loaded."""
        common, own = self._common, self._read(f"games/{game_id}/assets")
        unhidden = {name: each for name, each in common.grouped.items() if name not in own.sprites}
        both = Bundle(
            common.sprites | own.sprites,
            common.fonts | own.fonts,
            common.effects | own.effects,
            common.music | own.music,
            grouped=unhidden | own.grouped,
        )
        self._use(both)

    def overlay(self, own: Bundle) -> None:
        """Lay a user's sprites and sounds over the open game's, in place of any laid before.

        Earlier sprites that hide none of the game's stay, for a screen that is come back to.
        """
        base = self._base
        added = self.bundle.sprites.keys() - base.sprites.keys() - base.grouped.keys()
        own = replace(
            own, sprites={name: self.bundle.sprites[name] for name in added} | own.sprites
        )
        grouped = {name: each for name, each in base.grouped.items() if name not in own.sprites}
        both = replace(base, sprites=base.sprites | own.sprites, grouped=grouped)
        self._use(replace(both, effects=base.effects | own.effects, music=base.music | own.music))
        self._base = base

    def close_game(self) -> None:
        if self._game_paths:
            self._ask(Unload(tuple(self._game_paths)))
        for path in self._game_paths:
            self.loaded.pop(path, None)
            self._waiting.discard(path)
        self._game_paths, self.game_folder = [], ""
        self.sought_pictures.clear()
        self._use(self._common)

    def load_for_game(self, load: Load) -> None:
        """Load a file, unless it is there already, and keep it until the game is closed."""
        if load.path not in self._game_paths:
            self._game_paths.append(load.path)
            self._load(load)

    def unload(self, path: str) -> None:
        """Free a file of the open game's early, such as a picture that it painted for one level."""
        self._game_paths.remove(path)
        self.loaded.pop(path, None)
        self._waiting.discard(path)
        self._ask(Unload((path,)))

    def have_arrived(self, loads: Sequence[Load]) -> bool:
        """Whether these files have loaded or failed. New ones are asked for, and kept for good."""
        for load in loads:
            if load.path not in self.loaded and load.path not in self._waiting:
                self._load(load)
        return all(load.path in self.loaded for load in loads)

    def forget_failures(self, loads: Sequence[Load]) -> str:
        """Let those that failed be asked for again. Gives the cause, if any did."""
        failed = [load.path for load in loads if self.loaded[load.path].error]
        return next(iter([self.loaded.pop(path).error for path in failed]), "")

    def swap_fonts(self, fonts: Mapping[str, Font]) -> None:
        """Use these fonts in place of those whose paths are the keys."""
        self._swapped_fonts = fonts
        self.bundle.fonts = self._with_swaps(self._base.fonts)
        self.version += 1

    def on_loaded(self, answer: Loaded) -> None:
        if answer.path in self._waiting:
            self._waiting.remove(answer.path)
            self.loaded[answer.path] = answer
            self.version += 1

    def has_sprite(self, name: str) -> bool:
        """Whether there is such a sprite, even in a group that is not loaded."""
        return name in self.bundle.sprites or name in self.bundle.grouped

    def preload(self, name: str) -> None:
        """Start to load a sprite's group before the sprite is drawn."""
        self.bundle.sprites[name]

    def frames(self, name: str) -> list[str]:
        """The names of an animation's frames: `name-0`, `name-1` and so on."""
        names: list[str] = []
        while self.has_sprite(frame := f"{name}-{len(names)}"):
            names.append(frame)
        return names

    def define(self, *sources: SpriteSource) -> list[Sprite]:
        """Sprites for parts of images. The host is told of those that it does not know yet."""
        new = tuple(dict.fromkeys(source for source in sources if source not in self._sprites))
        for source in new:
            size = source.width_px / source.density, source.height_px / source.density
            self._sprites[source] = Sprite(len(self._sprites), *size, source)
        if new:
            self._ask(DefineSprites(new))
        return [self._sprites[source] for source in sources]

    def _use(self, bundle: Bundle) -> None:
        self._base = bundle
        self.version += 1
        self.bundle = replace(
            bundle,
            sprites=Sprites(bundle, self.load_for_game),
            fonts=self._with_swaps(bundle.fonts),
        )

    def _with_swaps(self, fonts: Mapping[str, Font]) -> dict[str, Font]:
        return {name: self._swapped_fonts.get(font.path, font) for name, font in fonts.items()}

    def _load(self, load: Load) -> None:
        self._ask(load)
        if load.kind != "sound":  # nobody waits for a sound
            self._asked = self._asked + 1 if self._waiting else 1
            self._waiting.add(load.path)

    def _read_common(self, game_ids: Iterable[str]) -> Bundle:
        common = self._read(SHELL_BUNDLE)
        for game_id in game_ids:
            card = self._read(f"games/{game_id}/assets/card")
            common.sprites |= {f"{game_id}/{name}": card.sprites[name] for name in card.sprites}
            common.grouped |= {f"{game_id}/{name}": card.grouped[name] for name in card.grouped}
            common.loads += card.loads
        return common

    def _read(self, folder: str) -> Bundle:
        if folder not in self._bundles:
            self._bundles[folder] = bundle = Bundle()
            self._add_pictures(bundle, folder)
            _add_fonts(bundle, folder)
            _add_sounds(bundle, folder)
        return self._bundles[folder]

    def _add_pictures(self, bundle: Bundle, folder: str) -> None:
        manifest = _manifest(folder, "pictures")
        images = [
            Load(f"{folder}/{image['file']}", "image", image["smooth"])
            for image in manifest.get("images", ())
        ]
        groups = [image.get("group", "") for image in manifest.get("images", ())]
        loads_of = {"": bundle.loads}
        for group, load in zip(groups, images, strict=True):
            loads_of.setdefault(group, []).append(load)
        entries = manifest.get("sprites", {})
        sprites = self.define(*(_source(images, entry) for entry in entries.values()))
        for (name, entry), sprite in zip(entries.items(), sprites, strict=True):
            border_px = entry.get("border")
            sprite = self._sliced(sprite, border_px) if border_px else sprite
            if group := groups[entry["image"]]:
                bundle.grouped[name] = Grouped(sprite, loads_of[group])
            else:
                bundle.sprites[name] = sprite

    def _sliced(self, sprite: Sprite, border_px: int) -> Sprite:
        whole = sprite.source
        parts = self.define(
            *(
                whole._replace(left_px=left, top_px=top, width_px=width, height_px=height)
                for top, height in _thirds(whole.top_px, whole.height_px, border_px)
                for left, width in _thirds(whole.left_px, whole.width_px, border_px)
            )
        )
        slices = tuple(part.id for part in parts)
        return sprite._replace(border=border_px / whole.density, slices=slices)


def user_file(path: Path) -> tuple[str, bytes] | None:
    """A name for a user's file and its bytes, or None if it is missing, unreadable or too large.

    The name comes from the content, so that a file which is saved again is loaded again.
    """
    try:
        if not path.is_file() or path.stat().st_size > MAX_FILE_BYTES:
            return None
        data = path.read_bytes()
    except (OSError, ValueError):
        return None
    return f"user/{zlib.crc32(data):08x}/{path.name}", data


def first_loads(game_ids: Iterable[str]) -> list[Load]:
    """What the app waits for before its first screen, so that a host can start on it early."""
    asked: list[Request] = []
    Assets(asked.append, game_ids)
    return [each for each in asked if isinstance(each, Load) and each.kind != "sound"]


def game_loads(game_id: str) -> list[Load]:
    """The pictures and fonts that a game waits for, so that a host can start on them early."""
    asked: list[Request] = []
    assets = Assets(asked.append, ())
    asked.clear()
    assets.load_game(game_id)
    return [each for each in asked if isinstance(each, Load) and each.kind in ("image", "font")]


def _source(images: list[Load], entry: dict[str, Any]) -> SpriteSource:
    (left, top, width, height), (x, y) = entry["rect"], entry["origin"]
    path = images[entry["image"]].path
    return SpriteSource(path, left, top, width, height, x, y, entry["density"], unpadded=False)


def _thirds(start: int, length: int, border: int) -> list[tuple[int, int]]:
    middle = max(length - 2 * border, 1)
    return [(start, border), (start + border, middle), (start + length - border, border)]


def _add_fonts(bundle: Bundle, folder: str) -> None:
    for name, entry in _manifest(folder, "fonts").items():
        path = f"{folder}/{entry['file']}"
        bundle.fonts[name] = _font(path, entry)
        bundle.loads.append(Load(path, "font"))


def script_fonts(folder: str, language: str) -> dict[str, Font]:
    """A folder's fonts with a language's own letters added, by the paths of the plain ones."""
    own = f"{folder}/fonts/{language}"
    entries = _manifest(own, "fonts").items()
    return {f"{folder}/fonts/{file}": _font(f"{own}/{file}", entry) for file, entry in entries}


def _font(path: str, entry: dict[str, Any]) -> Font:
    return Font(path, *(entry[key] for key in ("em", "cap_height", "advances", "kerning")))


def _add_sounds(bundle: Bundle, folder: str) -> None:
    manifest = _manifest(folder, "sounds")
    for name, files in manifest.get("effects", {}).items():
        bundle.effects[name] = paths = [f"{folder}/{file}" for file in files]
        bundle.loads += [Load(path, "sound") for path in paths]
    for name, entry in manifest.get("music", {}).items():
        loop = entry["loop_start_s"], entry["loop_end_s"]
        bundle.music[name] = PlayMusic(f"{folder}/{entry['file']}", *loop)


def _manifest(folder: str, kind: str) -> dict[str, Any]:
    path = PACKAGE_FOLDER / folder / f"{kind}.json"
    return dict(json.loads(path.read_bytes())) if path.exists() else {}
