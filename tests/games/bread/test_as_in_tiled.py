"""A map in play has the pixels that Tiled's own `tmxrasterizer` gives it, on both hosts."""

import re

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from pentacade.shell.host.environment import Display
from pentacade.tiled.model import FLIP_DIAGONAL, FLIP_X, FLIP_Y
from tests.support.browser import IN_BROWSER, LAPTOP
from tests.support.player import Player
from tests.support.their_maps import (
    COLOURS,
    box,
    layer,
    marked,
    objects,
    save_map,
    their_map,
    tileset,
)
from tests.support.tiled_program import rasterized, resaver
from tests.web.puppet import puppet
from tests.web.test_same_frame import both_pictures

DISPLAY = Display(LAPTOP.width, LAPTOP.height)
TILE_PX, TOP_PX = 48, 12
"""The view is 11.25 tiles high, and these maps stand on its foot."""
COMPARED = (2 * TILE_PX, 2 * TILE_PX, 20 * TILE_PX, 9 * TILE_PX)
"""Clear of the HUD, the hero and the hints."""
BACKGROUND = "#304050"
SHOWN_AT_S = 3
COLUMNS, ROWS = 30, 11


def painted(cells, **fields):
    data = [cells.get((column, row), 0) for row in range(ROWS) for column in range(COLUMNS)]
    return layer("scenery", ("." * COLUMNS + " ") * ROWS, **fields) | {"data": data}


def picture(**fields):
    return {"type": "imagelayer", "image": "sky.png", "visible": True, "opacity": 1, **fields}


def scene(*layers, extra=None, **fields):
    ground = painted({(column, ROWS - 1): 1 for column in range(COLUMNS)})
    sets = [tileset({1: marked(solid=True)}), extra or tileset(first=7, image="extra.png")]
    start = objects("things", box(0, 9, "start"))
    return their_map(*layers, ground, start, tilesets=sets, backgroundcolor=BACKGROUND, **fields)


def large(size_px, **fields):
    return tileset(first=7, image="extra.png", size_px=size_px, **fields)


FLIPS = [
    x | y | diagonal for x in (0, FLIP_X) for y in (0, FLIP_Y) for diagonal in (0, FLIP_DIAGONAL)
]
OVERLAPPING = {(4 + n % 3, 5 + n // 3): 7 + n for n in range(6)}
FRAMES = [{"tileid": 1, "duration": 2000}, {"tileid": 2, "duration": 2000}]
SCENES = {
    "image layers": scene(
        picture(offsetx=40, offsety=44),
        painted({(3, 3): 2, (4, 4): 3}),
        picture(offsetx=60, offsety=60, opacity=0.5, transparentcolor="#ff00ff"),
    ),
    "repeats": scene(
        picture(repeatx=True, offsetx=7, offsety=50), picture(repeaty=True, offsetx=200)
    ),
    "tile objects": scene(
        objects(
            "scenery",
            box(3, 3, gid=2, columns=3, rows=2),
            box(4, 2, gid=3 | FLIP_X, columns=2, rows=2),
            box(9, 3, gid=4 | FLIP_Y, columns=2, rows=2, rotation=90),
            box(14, 4, gid=5, columns=3, rows=1, rotation=30),
            box(12, 6, gid=6, visible=False),
            box(19, 5, gid=2, columns=4),
            offsetx=4,
        )
    ),
    "animation": scene(
        painted({(4, 4): 7}),
        objects("scenery", box(8, 4, gid=7, columns=2, rows=2)),
        extra=tileset({7: {"animation": FRAMES}}, 7, "extra.png"),
    ),
    "tint and opacity": scene(
        painted({(4, 4): 2, (5, 4): 4}, tintcolor="#80c0ff"),
        painted({(5, 4): 3, (6, 4): 3}, opacity=0.4, offsety=8),
        {"type": "group", "visible": True, "opacity": 1, "tintcolor": "#ffff00", "offsetx": 32}
        | {"layers": [painted({(8, 4): 6}), objects("scenery", box(12, 4, gid=5))]},
    ),
    "transparent colour": scene(
        painted({(4, 4): 8, (5, 4): 9}),
        extra=large((16, 16), transparentcolor="#{:02x}{:02x}{:02x}".format(*COLOURS[1])),
    ),
    **{
        f"order {order}": scene(painted(OVERLAPPING), extra=large((32, 32)), renderorder=order)
        for order in ("right-down", "right-up", "left-down", "left-up")
    },
    "turned tall tiles": scene(
        painted({(3 + 4 * (n % 4), 4 + 4 * (n // 4)): 8 | flips for n, flips in enumerate(FLIPS)}),
        extra=large((16, 48)),
    ),
    "offsets at the edge": scene(
        painted({(27, 1): 8, (24, 0): 9}), extra=large((16, 16), tileoffset={"x": -128, "y": 64})
    ),
}


SCENES["render size"] = scene(
    painted({(4, 4): 8, (5, 4): 9 | FLIP_X}), extra=large((32, 64), tilerendersize="grid")
)
FITTED_OBJECTS = scene(
    objects("scenery", box(4, 4, gid=8), box(5, 4, gid=9 | FLIP_X)), extra=large((32, 64))
)


def map_for_tiled(name, folder):
    """Tiled 1.8 has no render size, and reads repeats only from TMX."""
    path = save_map(folder / "map.json", FITTED_OBJECTS if name == "render size" else SCENES[name])
    if name == "repeats":
        path = resaver(folder)(path, "tmx")
        text = re.sub(r' repeat[xy]="1"', "", path.read_text())
        text = text.replace('offsetx="7"', 'repeatx="1" offsetx="7"')
        path.write_text(text.replace('offsetx="200"', 'repeaty="1" offsetx="200"'))
    return path


def player_on(content, folder):
    path = save_map(folder / "map.json", content)
    sky = Image.new("RGB", (50, 30), "#d08040")
    ImageDraw.Draw(sky).rectangle((4, 4, 24, 14), "#ff00ff")
    sky.save(folder / "sky.png")
    player = Player(DISPLAY, game="bread", start=True, map=path)
    player.wait(SHOWN_AT_S)
    player.context.notices.waiting.clear()
    return player


def assert_as_in_tiled(shown, name, folder):
    tiled = rasterized(map_for_tiled(name, folder), TILE_PX, SHOWN_AT_S * 1000)
    wanted = Image.alpha_composite(Image.new("RGBA", tiled.size, BACKGROUND), tiled).convert("RGB")
    wanted = wanted.crop(COMPARED)
    shown = shown.crop((0, TOP_PX, shown.width, shown.height)).crop(COMPARED)
    assert len(wanted.getcolors(1 << 16)) > 1
    # The filter forgives an edge that is a pixel or two out, as on a turned picture.
    difference = ImageChops.difference(shown, wanted).filter(ImageFilter.MinFilter(3))
    if max(difference.tobytes()) > 4:
        shown.save(folder / "shown.png")
        wanted.save(folder / "wanted.png")
        pytest.fail(f"they differ within {difference.getbbox()}; see {folder}")


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[] if name == "tile objects" else pytest.mark.sweep)
        for name in SCENES
    ],
)
def test_the_desktop_draws_what_tiled_does(tmp_path, name):
    assert_as_in_tiled(player_on(SCENES[name], tmp_path).screenshot(), name, tmp_path)


@pytest.fixture(scope="module", params=["canvas", "webgl"])
def page(request):
    with puppet(query=f"?renderer={request.param}") as host:
        yield host


@IN_BROWSER
@pytest.mark.sweep
@pytest.mark.parametrize("name", [name for name in SCENES if "order" not in name])
def test_the_page_draws_what_tiled_does(page, tmp_path, name):
    player = player_on(SCENES[name], tmp_path)
    _desktop, browser = both_pictures(page, player, player.layered_frame())
    assert_as_in_tiled(browser, name, tmp_path)


def test_parallax_moves_a_layer_by_its_share_of_the_views_way_from_the_origin(tmp_path):
    """`tmxrasterizer` has no view, so it leaves parallax out. The view's middle is at column 10."""
    far = painted({(4, 4): 2}, parallaxx=0.5)
    shown = player_on(scene(far, parallaxoriginx=32), tmp_path).screenshot()
    assert shown.getpixel((int(8.5 * TILE_PX), TOP_PX + int(4.5 * TILE_PX))) == COLOURS[1]
