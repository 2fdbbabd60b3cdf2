"""Gathers a maker's own pictures and sounds under the names that the screens use for ours."""

from collections.abc import Iterator, Sequence

from pentacade.games.bread import names
from pentacade.games.bread.home import Home, effect_named
from pentacade.games.bread.level import BreadLevel
from pentacade.games.bread.reading import vocabulary
from pentacade.games.bread.view.hero_sheet import HeroSheet
from pentacade.games.bread.view.things import sprite_of
from pentacade.shell.assets import Assets, Bundle, Sprite
from pentacade.shell.draw.pictures import Picture
from pentacade.shell.draw.tiles import is_smooth
from pentacade.shell.sound_files import load_effect, read_tune
from pentacade.tiled.model import GID_MASK, MapObject

_FOOD_ROOM, _BREAD_ROOM, _LOGO_ROOM = (60, 60), (160, 124), (1000, 330)
_PORTRAIT_ROOM = 72
_POSES = {"stand": 0, "blink": 19, "hurt": 16, "cheer-0": 17, "cheer-1": 18}
"""The frame of a whole sheet that stands in for each of the baker's portraits."""


def pack_bundle(assets: Assets, home: Home, levels: Sequence[BreadLevel]) -> Bundle:
    """What a pack's menus show: its logo, hero, breads and tune, and the food of these levels."""
    pack, bundle = home.pack, Bundle()
    is_foreign = any(level.reading.ground.is_foreign for level in levels)
    for level in reversed(levels):
        bundle.sprites |= _foods(assets, home, level)
    for recipe in pack.recipes:
        own = Picture(assets, filter(None, [recipe.picture])).fitted(_BREAD_ROOM)
        bundle.sprites[f"bread/{recipe.bread.id}"] = (
            own or assets.bundle.sprites["bread/plain-loaf"]
        )
        for kind in recipe.bread.flavourings:
            if f"food/{kind}" not in bundle.sprites and kind not in names.FOODS:
                bundle.sprites[f"food/{kind}"] = _stand_in(assets, kind)
    if logo := Picture(assets, filter(None, [pack.branding.logo])).fitted(_LOGO_ROOM):
        bundle.sprites["title/own-logo"] = logo
    if home.hero_places():
        bundle.sprites |= _portraits(assets, HeroSheet(assets, home, is_foreign))
    if pack.music and (tune := read_tune(pack.music)):
        bundle.music["title"] = tune
    return bundle


def level_bundle(assets: Assets, home: Home, level: BreadLevel) -> Bundle:
    """The same for one level in play, with the tune and the effects that its map names."""
    bundle, properties = pack_bundle(assets, home, [level]), level.tiled.properties
    if (path := home.sound(properties.get("music"))) and (tune := read_tune(path)):
        bundle.music[level.world] = tune
    for key, value in properties.items():
        name = effect_named(key)
        path = home.sound(value) if name in assets.bundle.effects else None
        if path and (effect := load_effect(assets, path)):
            bundle.effects[name] = effect
    return bundle


def _foods(assets: Assets, home: Home, level: BreadLevel) -> dict[str, Sprite]:
    """For each kind of food and for keys, the first of its tiles, or a stand-in for a new kind."""
    looks: dict[str, tuple[str, MapObject]] = {}
    for item, found in level.item_objects:
        name = sprite_of(item)
        if name not in looks or not looks[name][1].gid:
            looks[name] = item.kind, found
    sprites = {}
    for name, (kind, found) in looks.items():
        if sprite := _icon(assets, home, level, found):
            sprites[name] = sprite
        elif name.startswith("food/") and kind not in names.FOODS:
            sprites[name] = _stand_in(assets, kind)
    return sprites


def _icon(assets: Assets, home: Home, level: BreadLevel, found: MapObject) -> Sprite | None:
    tile = level.tiled.tiles.get(found.gid & GID_MASK)
    if not tile or tile.image in home.lent:
        return None
    shown = level.tiled.tiles[tile.frames[0][0]] if tile.frames else tile
    picture = Picture(assets, home.places(shown.image), is_smooth(level.tiled), shown.colour_key)
    return picture.fitted(_FOOD_ROOM, shown.rect_px)


def _stand_in(assets: Assets, kind: str) -> Sprite:
    words = vocabulary.words_in(kind)
    name = "coin" if words & vocabulary.COIN else "gem" if words & vocabulary.GEM else "parcel"
    return assets.bundle.sprites[f"stand-in/{name}"]


def _portraits(assets: Assets, sheet: HeroSheet) -> Iterator[tuple[str, Sprite]]:
    if not sheet.is_theirs or not (standing := sheet.cut(0)):
        return
    for pose, frame in _POSES.items():
        number = frame if sheet.has_every_pose else int(pose == "cheer-1")
        yield f"baker/{pose}", sheet.cut(number) or standing
    source = standing.source
    density = max(source.width_px, source.height_px * 0.9) / _PORTRAIT_ROOM
    [small] = assets.define(source._replace(origin_y_px=source.height_px * 0.6, density=density))
    yield "hud/portrait", small
