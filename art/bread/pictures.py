"""Breadwinner's pictures: two plain sheets that users may replace, and the atlas."""

import json
from collections.abc import Iterator

from art.bread import (
    baker,
    customers,
    enemies,
    interface,
    later_foods,
    machine_pictures,
    medals,
    oven,
    stand_ins,
    switches,
    things,
    tileset,
    town,
)
from art.bread.breads import BREADS
from art.bread.foods import FOODS
from art.bread.logo import logo, wreath
from art.bread.palette import TILE
from art.bread.staging import staged
from art.bread.worlds import (
    backing,
    bakery_backdrop,
    bakery_tiles,
    cellar_backdrop,
    cellar_tiles,
    ice_house_backdrop,
    ice_house_tiles,
    mill_backdrop,
    mill_tiles,
    night_market_backdrop,
    night_market_tiles,
    rooftops_backdrop,
    rooftops_tiles,
)
from art.bread.worlds.scenery import LAYER
from art.build.declare import Declaration, GridSheet, Picture, TextFile, grouped
from art.vector.light import blur, contact_shadow
from art.vector.paint import Svg, fill, place
from art.vector.shapes import Box, rectangle

SHEET_DENSITY = tileset.TILE_PX / TILE
#: The largest at which every pose fits the width of a frame of `player.png`.
HERO_SCALE = 0.83
KITS = {
    "bakery": bakery_tiles.kit,
    "cellar": cellar_tiles.kit,
    "rooftops": rooftops_tiles.kit,
    "mill": mill_tiles.kit,
    "ice-house": ice_house_tiles.kit,
    "night-market": night_market_tiles.kit,
}
LAYERS = {
    "bakery": (bakery_backdrop.far, bakery_backdrop.hanging, bakery_backdrop.standing),
    "cellar": (cellar_backdrop.far, cellar_backdrop.hanging, cellar_backdrop.standing),
    "rooftops": (
        rooftops_backdrop.far,
        rooftops_backdrop.distant_town,
        rooftops_backdrop.near_town,
    ),
    "mill": (mill_backdrop.far, mill_backdrop.hanging, mill_backdrop.standing),
    "ice-house": (ice_house_backdrop.far, ice_house_backdrop.hanging, ice_house_backdrop.standing),
    "night-market": (
        night_market_backdrop.far,
        night_market_backdrop.hanging,
        night_market_backdrop.standing,
    ),
}


def pictures() -> Iterator[Declaration]:
    yield TextFile("tilesets/platforms.tsj", json.dumps(tileset.tileset(), indent=1) + "\n")
    yield GridSheet(
        "sprites/platforms.png",
        dict(_tiles()),
        Box(0, 0, TILE, TILE),
        columns=tileset.COLUMNS,
        density=SHEET_DENSITY,
    )
    poses = {n: place(frame, 0, -1, scale=HERO_SCALE) for n, frame in enumerate(baker.frames())}
    frame = Box(-TILE / 2, -2 * TILE, TILE, 2 * TILE)
    yield GridSheet("sprites/player.png", poses, frame, columns=10, density=SHEET_DENSITY)
    yield from _things()
    yield from _enemies()
    yield from grouped("machines", machine_pictures.pictures())
    for world in KITS:
        yield from grouped("" if world == "bakery" else world, _scenery(world))
    for world in tileset.LATER_WORLDS:
        yield from _own_sheet(world)
    yield from grouped("town", town.pictures())
    yield from grouped("customers", customers.pictures())
    yield from grouped("pantry", _later_foods())
    yield from _showpieces()
    yield from interface.pictures()
    yield from medals.pictures()
    yield from grouped("stand-ins", _stand_ins())


def _tiles() -> Iterator[tuple[int, Svg]]:
    middle = TILE / 2
    for colour, tiles in tileset.COLOUR_TILES.items():
        yield tiles.solid_barrier, place(switches.solid_barrier(colour), middle, middle)
        yield tiles.open_barrier, place(switches.open_barrier(colour), middle, middle)
        yield tiles.raised_button, place(switches.button(colour, pressed=False), middle, TILE)
        yield tiles.pressed_button, place(switches.button(colour, pressed=True), middle, TILE)
    for world, places in tileset.WORLD_TILES.items():
        yield from KITS[world]().tiles(places)
    for name, drawing in backing.tiles().items():
        yield tileset.BACKING_TILES[name], drawing


def _things() -> Iterator[Picture]:
    small = Box.centred(68)
    for name, food in FOODS.items():
        yield staged(f"food/{name}", food(), small, density=2)
    for colour in switches.COLOURS:
        yield staged(f"marker/{colour}", switches.marker(colour), small)
    yield staged("key", things.key(), small)
    yield staged("lock", things.lock(), small)
    yield staged("life", things.life(), small)
    yield staged("hud/heart", things.heart(), small)
    yield staged("hud/heart-lost", things.lost_heart(), small)
    yield staged("shadow", contact_shadow(0, 0, 32, 5), small)
    block = blur(fill(rectangle(-TILE / 2, -TILE / 2, TILE, TILE), "#24081c"), 5, 5)
    yield staged("tile-shadow", block, Box.centred(TILE + 32), density=0.5)
    pole = Box(-30, -112, 84, 116)
    yield staged("checkpoint/limp", things.checkpoint(None), pole)
    for n in range(things.FLAG_FRAMES):
        yield staged(f"checkpoint/flying-{n}", things.checkpoint(n), pole)
    bricks = Box(-100, -190, 200, 194)
    yield staged("oven/cold", oven.oven(lit=False), bricks)
    yield staged("oven/lit", oven.oven(lit=True), bricks, density=3)
    for n in range(oven.FIRE_FRAMES):
        yield staged(f"oven/fire-{n}", oven.fire(n), bricks, density=2.2)


def _stand_ins() -> Iterator[Picture]:
    for draw in stand_ins.parcel, stand_ins.coin, stand_ins.gem, stand_ins.spikes:
        yield staged(f"stand-in/{draw.__name__}", draw(), Box.centred(68), density=2)


def _enemies() -> Iterator[Picture]:
    box = Box(-50, -76, 100, 112)
    for n in range(enemies.MOULD_FRAMES):
        yield staged(f"mould/crawl-{n}", enemies.mould(n), box)
    for n in range(enemies.WASP_FRAMES):
        yield staged(f"wasp/fly-{n}", enemies.wasp(n), box)
    for n, crouch in enumerate((0, 0.5, 1)):
        yield staged(f"toast/crouch-{n}", enemies.toast(crouch=crouch), box)
    yield staged("toast/hop", enemies.toast(airborne=True), box)


def _scenery(world: str) -> Iterator[Picture]:
    for n, layer in enumerate(LAYERS[world]):
        yield staged(f"backdrop/{world}-{n}", layer(), LAYER, density=0.8)
    yield staged(f"menu/ground-{world}", KITS[world]().slab(4, 2), Box(0, 0, 4 * TILE, 2 * TILE))


def _own_sheet(world: str) -> Iterator[Declaration]:
    kit = KITS[world]()
    yield TextFile(f"tilesets/{world}.tsj", json.dumps(tileset.own_tileset(world), indent=1) + "\n")
    yield GridSheet(
        f"sprites/{world}.png",
        dict(kit.tiles(tileset.OWN_SHEET)) | {tileset.OWN_SHEET_WALL: kit.wall()},
        Box(0, 0, TILE, TILE),
        columns=tileset.COLUMNS,
        density=SHEET_DENSITY,
    )


def _later_foods() -> Iterator[Picture]:
    for name, food in later_foods.FOODS.items():
        yield staged(f"food/{name}", food(), Box.centred(68), density=2)
    for name, bread in later_foods.BREADS.items():
        yield staged(f"bread/{name}", bread(), Box.centred(136, 110), density=3.2)


def _showpieces() -> Iterator[Declaration]:
    """What the menus show far larger than anything in a level."""
    for name, bread in BREADS.items():
        loaf = staged(f"bread/{name}", bread(), Box.centred(136, 110), density=3.2)
        # A lost level shows the plain loaf at once.
        yield from grouped("" if name == "plain-loaf" else "breads", [loaf])
    yield Picture("title/logo", logo(), Box(-520, -210, 1040, 290))
    yield Picture("title/wreath", wreath(), Box(-230, -190, 460, 220))
    for name, pose in baker.PORTRAITS.items():
        yield staged(f"baker/{name}", baker.baker(pose), Box(-52, -134, 104, 140), density=3.2)
