"""What is bolted down. The origin is the middle of the front edge of the cells that it fills.

Long fixtures are drawn to any size, because an upright display shows the room from its end.
"""

from collections.abc import Callable, Iterable, Iterator

from art.build.declare import Picture
from art.roadhouse import furniture
from art.roadhouse.palette import AMBER, BRASS, CYAN, FOAM, INK, PINK, STEEL
from art.roadhouse.people.limbs import beer, cocktail
from art.vector.colour import shade
from art.vector.light import contact_shadow, glow, neon
from art.vector.paint import Svg, clip, fill, place, radial, stroke
from art.vector.shapes import Box, Shape, ellipse, rectangle, star
from art.vector.toon import limb, toon
from pentacade.games.roadhouse.rules.rooms import PLANS, Room, room
from pentacade.games.roadhouse.view.floor import CELL_HEIGHT, CELL_WIDTH


def _lattice(left: float, top: float, width: float, height: float, gap: int) -> Shape:
    starts = range(round(left - height), round(left + width), gap)
    return "".join(
        f"M{x} {top}l{height} {height}M{x} {top + height}l{height} {-height}" for x in starts
    )


def _shadow(width: float, depth: float) -> Svg:
    return fill(rectangle(-width / 2, -depth + 6, width + 4, depth - 2, 16), "#12061c", 0.5)


def _counter_flank(width: float, depth: float) -> Svg:
    """Seen from its end, a counter shows the side that faces the room, and its stools."""
    x, top = width / 2 - 34, -depth - 18
    flank = f"M{x} {top}l26 34V-6H{x}Z"
    stools = "".join(
        limb(f"M{x + 24} {y}v22", STEEL, 4, 1.4)
        + toon(ellipse(x + 24, y, 12, 8), "#7c284c", 2, 1.6)
        for y in range(round(top) + 70, -30, CELL_HEIGHT)
    )
    quilt = stroke(_lattice(x - depth, top, 2 * depth, depth + 20, 22), "#380f30", 1.6)
    return (
        toon(flank, "#6c2044", 2, 2.2, quilt)
        + neon(f"M{x + 6} {top + 14}l1 {depth - 40}", CYAN, 3)
        + stools
    )


def counter(width: float, depth: float) -> Svg:
    end_on = depth > width
    flank = _counter_flank(width, depth) if end_on else ""
    left, top, shadow = -width / 2 + 4, -depth - 24, _shadow(width, depth)
    width -= 28 * end_on
    quilt = stroke(_lattice(left, -62, width, 58, 30), "#380f30", 1.6)
    grain = "".join(
        f"M{x + (y % 3) * 9} {y}h{30 + (x + y) % 28}"
        for y in range(round(top) + 11, -66, 14)
        for x in range(round(left) + 8, round(left + width) - 68, 92)
    )
    nuts = toon(ellipse(0, -9, 12, 6), "#e8c080", 1, 1) + toon(
        "M-15 -8H15Q12 4 0 4T-15 -8Z", "#4890c8", 2, 1.4
    )
    taps = "".join(
        limb(f"M{at} 2V-22h7v5", STEEL, 4, 1.3) + limb(f"M{at} -26v-9", colour, 5, 1.3)
        for at, colour in ((-9, PINK), (9, CYAN))
    )
    wares = (beer(), taps, nuts, cocktail(PINK))
    along = range(0, round(max(width, depth)) - 90, 76)
    spots = [
        (left + 44 + at, top + 30) if not end_on else (at % 3 * 8 - 24, top + 44 + at)
        for at in along
    ]
    return (
        shadow
        + flank
        + toon(rectangle(left + 4, -64, width - 16, 60, 5), "#7c284c", 3, 2.2, quilt)
        + limb(f"M{left + 4} -12H{left + width - 12}", "#e0b050", 4, 1.5)
        + neon(f"M{left + 8} -50L{left + width - 16} -49", CYAN, 3)
        + toon(
            rectangle(left, top, width - 8, depth - 34, 12),
            "#985434",
            4,
            2.4,
            stroke(grain, "#ffd8a0", 1.6, 0.3),
        )
        + "".join(place(wares[n % 4], *spot, scale=1.15) for n, spot in enumerate(spots))
    )


def table(_width: float, _depth: float) -> Svg:
    cloth = stroke(
        "".join(f"M{at} -90V-10M-50 {at * 0.6 - 56}H50" for at in range(-44, 50, 18)),
        "#c86878",
        6,
        0.4,
    )
    return (
        contact_shadow(0, -16, 50, 18, 0.6)
        + limb("M0 -40V-16M-20 -10L0 -18L20 -10", "#5c4060", 7)
        + toon("M-44 -56v12q8 14 18 12q12 10 26 4q14 6 26 -4q10 2 18 -12v-12Z", "#6c2844")
        + toon(ellipse(0, -56, 44, 24), "#8c3850", 3, 2, cloth)
        + glow(0, -62, 60, AMBER, 0.6)
        + toon(rectangle(-7, -70, 13, 16, 4), "#e84838", 1, 1.2)
        + fill("M0 -86q8 12 0 15q-8 -3 0 -15", "#ffe890")
        + place(beer(), 19, -54, scale=0.8)
    )


def jukebox(_width: float, _depth: float) -> Svg:
    def arch(radius: float, bottom: float = -8) -> Shape:
        return f"M{-radius} {bottom}V-84a{radius} {radius} 0 0 1 {2 * radius} 0V{bottom}"

    record = (
        glow(0, -84, 34, CYAN, 0.9)
        + fill(ellipse(0, -80, 17), "#100818")
        + fill(ellipse(0, -80, 5), PINK)
    )
    grille, window = rectangle(-24, -50, 48, 42, 8), arch(24, -74) + "Z"
    titles = stroke("M-19 -66h38M-19 -60h38", "#d04050", 2.4, 1, (6, 4.5))
    clasps = ((-38, -82), (38, -82), (-38, -12), (38, -12), (0, -131))
    return place(
        contact_shadow(0, 0, 58, 16, 0.6)
        + toon(arch(48, 0) + "Z", "#8c4030", 5, 2.4)
        + clip(window, fill(window, "#201038") + record)
        + toon(rectangle(-25, -72, 50, 18, 3), "#fff0d0", 2, 1.2, titles)
        + clip(
            grille, fill(grille, "#401830") + stroke(_lattice(-24, -50, 48, 42, 10), "#e8b060", 1.4)
        )
        + neon(arch(40), AMBER, 7)
        + neon(arch(31), PINK, 4)
        + "".join(toon(rectangle(x - 9, y, 18, 9, 2), "#d8e0f0", 2, 1.4) for x, y in clasps),
        y=-14,
        scale=1.02,
    )


def pool(width: float, depth: float) -> Svg:
    left, top, tall = -width / 2 + 3, -depth - 18, depth - 10
    felt = rectangle(left + 12, top + 10, width - 30, tall - 20, 4)
    middle = top + tall / 2
    corners = [(x, y) for x in (left + 14, -left - 14) for y in (top + 12, top + tall - 12)]
    sides = (
        [(0, top + 11), (0, top + tall - 11)]
        if width > depth
        else [(left + 13, middle), (-left - 13, middle)]
    )
    balls = (
        (-0.24, 0.08, FOAM),
        (0.14, -0.14, "#f0c030"),
        (0.2, 0.12, "#e04040"),
        (0.04, 0.16, "#302040"),
        (0.26, -0.05, "#4070e0"),
    )
    return (
        _shadow(width, depth)
        + "".join(toon(rectangle(x, -24, 18, 22, 4), "#502c30") for x in (left + 8, -left - 26))
        + toon(rectangle(left + 3, -50, width - 12, 36, 8), "#603434")
        + toon(rectangle(left, top, width - 6, tall, 12), "#985838", 3)
        + fill(felt, radial("#28a880", "#0c5058", radius=0.65))
        + fill("".join(ellipse(x, y, 7, 5.5) for x, y in corners + sides), INK)
        + "".join(
            toon(ellipse(x * width, middle + y * tall, 5), colour, 1.5, 0.8)
            for x, y, colour in balls
        )
    )


def bandstand(width: float, depth: float) -> Svg:
    left, top = -width / 2 + 3, -depth - 22
    boards = stroke(
        "".join(f"M{left} {y}H{-left}" for y in range(round(top), -30, 19)), INK, 1.4, 0.4
    )
    bulbs = "".join(
        glow(x, -18, 16, AMBER) + toon(ellipse(x, -18, 4.5), "#fff0b0", 1, 1)
        for x in range(round(left) + 22, round(-left), 38)
    )
    speaker = place(furniture.amp("#584068"), 0, top + 52)
    return (
        _shadow(width, depth)
        + toon(rectangle(left, -44, width - 6, 42, 5), "#782448", 3, 2.2)
        + toon(
            rectangle(left, top, width - 6, depth - 12, 8),
            "#805048",
            3,
            2.2,
            boards + glow(0, top + 80, 150, PINK, 0.5),
        )
        + bulbs
        + place(speaker, left + 36)
        + place(speaker, -left - 36)
    )


def drums() -> Svg:
    def cymbal(x: int) -> Svg:
        return limb(f"M{x} 0V-62", STEEL, 2, 1.2) + place(
            toon(ellipse(0, 0, 19, 5), BRASS, 1.5, 1.3), x, -63, degrees=x / 4
        )

    toms = "".join(toon(rectangle(x, -56, 24, 17, 5), "#d84060", 2, 1.5) for x in (-26, 2))
    skin = toon(ellipse(0, -20, 19), FOAM, 2, 1, place(fill(star(11, 5, 5), PINK), 0, -20))
    return cymbal(-44) + cymbal(44) + toms + toon(ellipse(0, -20, 24), "#d84060") + skin


def guitar() -> Svg:
    body = toon(
        "M-24 -10Q-10 -16 -2 -7L10 -12L5 0L10 11L-2 7Q-10 17 -24 10Q-30 0 -24 -10Z", AMBER, 2, 1.6
    )
    return place(
        body
        + limb("M-14 0H40", "#6c4038", 3.5, 1.2)
        + toon(rectangle(38, -4, 11, 8, 2), FOAM, 1, 1.2),
        degrees=-22,
    )


def pinball(width: float, depth: float) -> Svg:
    bumpers = "".join(
        toon(ellipse(x, y, 6, 4.5), colour, 1, 1)
        for x, y, colour in ((-14, -68, PINK), (13, -70, AMBER), (0, -58, CYAN))
    )
    art = glow(0, -112, 36, PINK) + place(toon(star(16, 7, 5), BRASS, 1.5, 1), 0, -112)
    machine = (
        contact_shadow(0, -14, 48, 16, 0.6)
        + limb("M-32 -34V-8M32 -34V-8", STEEL, 4)
        + toon(
            rectangle(-34, -138, 68, 58, 6),
            "#484098",
            3,
            2,
            fill(rectangle(-28, -132, 56, 42, 4), "#201038") + art,
        )
        + toon(rectangle(-40, -44, 80, 20, 4), "#484098")
        + toon(
            "M-33 -82H33L40 -40H-40Z",
            "#28607c",
            2,
            2,
            bumpers + stroke("M-16 -49l11 4M16 -49l-11 4", FOAM, 3),
        )
    )
    return in_each_cell(machine, width, depth)


def cactus(_width: float, _depth: float) -> Svg:
    green = "#48986c"
    spines = stroke("M-3 -92v44M4 -88v40", shade(green, 1.2), 1.3, 0.8, (5, 5))
    return (
        contact_shadow(0, -14, 38, 14, 0.6)
        + limb("M0 -56Q-26 -54 -25 -78M0 -64Q25 -62 24 -86", green, 13)
        + limb("M0 -40V-92", green, 21)
        + spines
        + toon("M-24 -42H24L18 -10Q0 -4 -18 -10Z", "#a85840")
        + toon(rectangle(-28, -46, 56, 11, 4), "#b86848", 2)
        + place(toon(star(8, 4, 5, 0.4), PINK, 1, 1), 4, -103)
    )


def beast() -> Svg:
    """The mechanical bull on its post."""
    hide = "#98603c"
    patches = fill(ellipse(-34, -58, 14, 10) + ellipse(14, -42, 12, 8), "#e8d8c0")
    horn = toon("M8 -12Q24 -12 24 -30Q34 -6 11 -3Z", FOAM, 1.5, 1.4)
    face = (
        horn
        + place(horn, scale_x=-1)
        + toon(rectangle(-15, -16, 30, 34, 12), hide)
        + toon(ellipse(0, 13, 14, 9), "#d8a080", 2, 1.5)
    )
    face += fill(
        ellipse(-5, 12, 2) + ellipse(5, 12, 2) + ellipse(-7, -3, 2.2) + ellipse(7, -3, 2.2), INK
    ) + stroke(ellipse(0, 21, 5), BRASS, 2)
    return (
        limb("M0 14V-34", STEEL, 16)
        + limb("M-48 -60q-16 2 -14 24", hide, 4)
        + toon(
            "M-50 -66Q-10 -62 10 -74Q48 -82 50 -52Q48 -30 20 -30H-30Q-56 -34 -50 -66Z",
            hide,
            4,
            2,
            patches,
        )
        + toon("M-26 -72Q-10 -62 6 -78L6 -52Q-10 -44 -24 -52Z", "#603050", 2, 1.6)
        + place(face, 46, -60, degrees=8)
    )


def bull(width: float, depth: float) -> Svg:
    mounted = place(beast(), 0, -depth / 2 - 16, scale=1.1 if width > depth else 0.9)
    return bull_mat(width, depth) + mounted


def bull_mat(width: float, depth: float) -> Svg:
    mat = rectangle(-width / 2 + 4, -depth + 2, width - 8, depth - 8, 30)
    rings = "".join(
        stroke(ellipse(0, -depth / 2 - 4, width * share, depth * share), "#e0b080", 6, 0.7)
        for share in (0.18, 0.36)
    )
    return _shadow(width, depth) + toon(mat, "#8c2c50", 6, 2.4, rings)


def barrels(width: float, depth: float) -> Svg:
    oak = "#805038"
    rings = stroke(ellipse(0, 0, 17), "#483858", 3) + stroke(
        "M-6 -16V16M5 -16V16", shade(oak, 1.2), 1.2
    )
    end = (
        toon(ellipse(0, -13, 21), shade(oak), 2)
        + toon(ellipse(0, 0, 22), oak, 3, 2, rings)
        + toon(ellipse(0, 7, 3.4), "#c89858", 1, 0.8)
    )
    rack = toon(rectangle(-47, -20, 94, 13, 3), "#583040", 2)
    pile = (
        contact_shadow(0, -14, 56, 18, 0.6)
        + place(end, -23, -38)
        + place(end, 23, -38)
        + place(end, 0, -74)
        + rack
    )
    return in_each_cell(pile, width, depth)


def stack(_width: float, _depth: float) -> Svg:
    """The trolley. The game piles the chairs on it."""
    wheels = "".join(toon(ellipse(x, -10, 7), "#584068", 1.5, 1.6) for x in (-30, 30))
    tape = stroke("".join(f"M{x} -14l8 -10" for x in range(-44, 44, 16)), INK, 6, 0.7)
    return (
        contact_shadow(0, -14, 54, 16, 0.6)
        + wheels
        + toon(rectangle(-42, -52, 84, 32, 5), "#7880a8")
        + toon(rectangle(-43, -25, 86, 12, 3), AMBER, 1.5, 1.8, tape)
    )


def in_each_cell(drawing: Svg, width: float, depth: float) -> Svg:
    return "".join(
        place(drawing, x + (CELL_WIDTH - width) / 2, y + CELL_HEIGHT - depth)
        for y in range(0, round(depth), CELL_HEIGHT)
        for x in range(0, round(width), CELL_WIDTH)
    )


FIXTURES: dict[str, Callable[[float, float], Svg]] = {
    draw.__name__: draw
    for draw in (counter, table, jukebox, pool, bandstand, pinball, cactus, bull, barrels, stack)
}


def sizes_in(rooms: Iterable[Room]) -> set[tuple[str, int, int]]:
    """The kind, width and depth in cells of each fixture, as seen from both sides."""
    return {
        (each.kind, *size)
        for plan in rooms
        for each in plan.fixtures
        for size in ((each.columns, each.rows), (each.rows, each.columns))
    }


def fixture(kind: str, across: int, down: int, draw: Callable[[float, float], Svg]) -> Picture:
    width, depth = across * CELL_WIDTH, down * CELL_HEIGHT
    box = Box(-width / 2 - 30, -depth - 110, width + 60, depth + 134)
    name = f"fixture/{kind}-{across}x{down}"
    return Picture(name, draw(width, depth), box, density=1.3, busy=True)


def pictures() -> Iterator[Picture]:
    for kind, across, down in sorted(sizes_in(map(room, PLANS))):
        yield fixture(kind, across, down, FIXTURES[kind])
    yield Picture("band/drums", drums(), Box(-70, -80, 140, 90))
    yield Picture("band/guitar", guitar(), Box.centred(110, 70))
