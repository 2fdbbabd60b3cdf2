"""Cartouches, slots and panels: the game's own, and pixel versions of the shell's."""

from collections.abc import Iterator

from art.build.declare import Picture, Pixels
from art.build.render import render
from art.imhotep.palette import GOLD
from art.imhotep.pixels import (
    MENU_DENSITY,
    Art,
    Sheet,
    centred,
    cornered,
    grid,
    mirror,
    outline,
    silhouette,
)
from art.shell import icons

# The shell draws an icon at 0.85 of its size, which brings these to the size of other pixels.
ICON_DENSITY = MENU_DENSITY * 0.85
_LOCK = "..uuuu.. .u....u. .u....u. uuuuuuuu uUUUUUUu uUUkkUUu uUUkkUUu uUUUUUUu uuuuuuuu"
_TAKE_BACK = """...w....... ..ww....... .wwwwwwww.. wwwwwwwwww. .wwwwwwwwww ..ww....www ...w.....ww
                ........www ..wwwwwwww. ..wwwwwww.."""
_SCROLL = """..wwwwwwwww. .ww.......ww .ww.wwww..ww ..w......www ..w.wwww.w.. ..w......w..
             ..w.wwww.w.. ..w......w.. wwwwwwww.w.. ww.....www.. .wwwwwwww..."""

_SMALL_SIGNS = {
    "take-back": "..w.... .ww.... wwwwww. .ww..ww ..w...w .....ww ..wwww.",
    "block": "GgTTTTTGg ggtttttgo Ttttwtttd Tttwwwttd Ttwwwwwtd Ttttttttd Ggtttttgg godddddoo",
    "clock": """ggggggggg .w.....w. .wGGGGGw. ..wGGGw.. ...wGw... ...w.w... ..w.G.w.. .w.GGG.w.
                ggggggggg""",
    "onward": "G... Gg.. Ggg. Gggo Gggo Ggg. Gg.. G...",
    "star": "....G.... ...GGg... GGGGGgggg .GGGgggo. ..Ggggo.. .Gggoggo. .go...oo.",
}


def rings(width: int, height: int, radius: int, letters: str) -> Sheet:
    """One ring of each colour, from the outside in. The last fills the middle."""
    sheet = Sheet(width, height)
    for inset, letter in enumerate(letters):
        size = width - 2 * inset, height - 2 * inset
        sheet.box(letter, inset, inset, *size, max(radius - inset, 0))
    return sheet


def cartouche(letters: str, height: int = 30, radius: int = 11) -> Art:
    """A loop of rope. It lacks the bar at its end, which at this size looks like a slip."""
    return rings(2 * radius + 8, height, radius, letters).art


def panel() -> Art:
    frame = rings(48, 48, 3, "kGgokNnN")
    corner = "kkkkkkkkkk kGGGGGGGgk kGwGggggok kGGkkkkgok kGgkRRkgok kGgkRrkgok kGgkkkkgok"
    corner += " kGggggggok kgoooooook kkkkkkkkkk"
    frame.symmetric = True
    for y in 0, 38:
        frame.put(corner, 0, y)
    return frame.art


def _switch(on: bool) -> Art:
    switch = rings(32, 16, 7, "kGt" if on else "kUK")
    switch.put(outline(_knob(12)), 17 if on else 1, 1)
    return switch.art


def _knob(size: int) -> Art:
    knob = Sheet(size, size)
    knob.oval(GOLD, 0, 0, size, size)
    knob.oval("qrR", 3, 3, size - 6, size - 6)
    return knob.art


def _touch_button(rim: str, ground: str) -> Art:
    button = Sheet(60, 60)
    for inset, letter in (0, "#1a0f24b0"), (1, rim), (3, ground):
        button.oval(letter, inset, inset, 60 - 2 * inset, 60 - 2 * inset)
    return button.art


def _room_slot(letters: str) -> Art:
    """A doorway under a painted cornice."""
    slot = rings(30, 30, 0, letters)
    slot.box("k", 0, 0, 30, 6)
    for y, letter in enumerate(letters[1] + letters[2] * 2 + letters[3], 1):
        slot.box(letter, 1, y, 28, 1)
    return slot.art


def _seal() -> Art:
    """Clay on a cord, across a door that is not open yet."""
    seal = Sheet(36, 16)
    seal.box("456", 0, 6, 36, 3)
    seal.oval("qrR", 10, 0, 16, 16)
    seal.put(grid(_LOCK, u="P", U="P", k="q"), 14, 3)
    return outline(seal.art)


def _door_sign() -> Art:
    sign = rings(24, 24, 11, "kGoN")
    sign.put(mirror("wwwwww .rBrBr .88888" + " .87BBG .87bbG .87bGG" * 3 + " 888888"), 6, 5)
    return sign.art


def _hourglass(risen: int) -> Art:
    """An hourglass whose sand runs upward. `risen` is how many rows of it are at the top."""
    glass = Sheet(11, 15)
    widths = (7, 7, 5, 3, 1, 1, 1, 3, 5, 7, 7)
    for row, width in enumerate(widths):
        is_sand = row <= risen or row >= 7 + risen
        glass.box("C", 4 - width // 2, row + 2, width + 2, 1)
        glass.box("G" if is_sand else "n", 5 - width // 2, row + 2, width, 1)
        if (row + risen) % 2:
            glass.box("G", 5, row + 2, 1, 1)
    for top in 0, 13:
        glass.put("GGGGGGGGGGg goooooooooo", 0, top)
    return outline(glass.art)


def _pixel_icon(icon: Picture) -> Pixels:
    smooth = render(icon.drawing, icon.box, ICON_DENSITY, icon.name)
    mask = smooth.getchannel("A").point(lambda alpha: 255 * (alpha > 140))
    smooth.putalpha(mask)
    return centred(icon.name, silhouette(smooth, "#ffffff"), ICON_DENSITY)


def _shell_pictures() -> Iterator[Pixels]:
    slices = {
        "ui/button": (cartouche("kgookN"), 12),
        "ui/button-focus": (cartouche("kwGgog"), 12),
        "ui/button-down": (cartouche("kgoo46"), 12),
        "ui/panel": (panel(), 12),
        "ui/field": (rings(16, 16, 2, "kok").art, 4),
        "ui/key": (rings(14, 14, 2, "kuK").art, 4),
        "ui/track": (rings(12, 9, 2, "kK").art, 2),
        "ui/fill": (rings(12, 9, 2, "kw").art, 2),
    }
    for name, (art, border_px) in slices.items():
        yield cornered(name, art, border_px, MENU_DENSITY)
    wholes = {
        "ui/knob": outline(_knob(14)),
        "ui/switch-on": _switch(True),
        "ui/switch-off": _switch(False),
        "touch/button": _touch_button("#f2b632a0", "#191a4260"),
        "touch/button-down": _touch_button("G", "#1c9c9ca0"),
    }
    for name, art in wholes.items():
        yield centred(name, art, MENU_DENSITY)
    yield from map(_pixel_icon, icons.pictures())
    yield centred("icon/take-back", grid(_TAKE_BACK), ICON_DENSITY)
    yield centred("icon/rewind", _hourglass(1), ICON_DENSITY)
    yield centred("icon/scroll", grid(_SCROLL), ICON_DENSITY)


def pictures() -> Iterator[Pixels]:
    yield from _shell_pictures()
    yield cornered("hud/cartouche", cartouche("kGgokN", 26), 12)
    yield cornered("hud/slot", rings(12, 12, 2, "Kk").art, 3)
    yield cornered("hud/slot-chosen", rings(12, 12, 2, "Td").art, 3)
    yield cornered("hud/tip", rings(12, 12, 2, "koN").art, 3)
    yield cornered("hud/panel", panel(), 12)
    for risen in range(4):
        yield centred(f"hud/hourglass-{risen}", _hourglass(risen))
    yield centred("hud/door", _door_sign())
    yield centred("select/seal", _seal())
    yield centred("hud/next", outline(grid(mirror("GGGG .ggg ..gg ...o"))))
    for name, text in _SMALL_SIGNS.items():
        yield centred(f"hud/{name}", outline(grid(text)))
    yield centred("hud/health", grid("PPPPPPPP " * 2 + "RRRRRRRR " * 6 + "rrrrrrrr " * 2))
    yield centred("hud/health-lost", grid("nnnnnnnn " * 10))
    for name, letters in ("open", "k875kN"), ("focus", "kwGgkd"), ("shut", "k432k1"):
        yield cornered(f"select/room-{name}", _room_slot(letters), 8)
    for name, letters in ("open", "kgoN"), ("chosen", "kGgd"), ("focus", "kwGg"), ("shut", "k3k1"):
        yield cornered(f"select/level-{name}", rings(24, 24, 8, letters).art, 9)
