"""The platformer: a squirrel in a wood at dusk."""

from random import Random

from art.audio.effects import burst, chime, knock, sweep, thud
from art.audio.instruments.mallets import kalimba, marimba
from art.audio.waves import faded, layer
from art.build.output import Files
from art.examples.encoding import icon, jpeg, png, wav
from art.vector.light import blur, glow
from art.vector.paint import Svg, fill, linear, place, stroke
from art.vector.shapes import HEART, Box, blob, ellipse, rectangle, star
from art.vector.toon import eye, limb, toon

_SKY = Box(0, 0, 1280, 720)
_FUR, _CREAM, _WOOD, _GRASS, _EARTH = "#f07c30", "#ffe6c0", "#c08a50", "#6cc04a", "#7a4a3c"
_POSES = (0, 0, 0), (55, -14, -2), (42, 6, 0), (8, 0, -4), (-42, 6, 0), (-8, 0, -4)
"""Standing, jumping and four strides: the legs' swing, the tail's turn and the body's lift."""


def files() -> Files:
    dusk = fill(rectangle(*Box.centred(128)), linear("#2c5c88", "#58a890"))
    portrait = place(_squirrel(*_POSES[0]), 2, 50, scale=1.25) + place(_acorn(), 38, 26, scale=0.8)
    return {
        "squirrel@2x.png": png([_squirrel(*pose) for pose in _POSES], Box(-56, -92, 112, 96)),
        "acorn@2x.png": png([_acorn()], Box.centred(72)),
        "beetle@2x.png": png([_beetle()], Box(-44, -52, 88, 56)),
        "lantern@2x.png": png([_lantern(False), _lantern(True)], Box(-64, -128, 128, 128)),
        "heart@2x.png": png([place(toon(HEART, "#f2484f", 2, 1.4), scale=1.5)], Box.centred(52)),
        "home@2x.png": png([_home()], Box(-200, -440, 400, 440)),
        "tiles.png": png(_tiles(), Box(0, 0, 64, 64)),
        "backdrop.jpg": jpeg(_backdrop(), _SKY),
        "icon.png": icon(dusk + portrait),
        "jump.wav": wav(lambda: sweep(0.14, 300, 720), -11),
        "acorn.wav": wav(lambda: faded(chime(kalimba, "e5 b5", 0.05, 0), release_s=0.8), -5),
        "stomp.wav": wav(lambda: layer(knock(0.03, 300), sweep(0.12, 200, 520)), -5),
        "hurt.wav": wav(
            lambda: layer(sweep(0.35, 560, 120), thud(0.04, 110), burst(0.02, 900)), -4
        ),
        "home.wav": wav(lambda: chime(marimba, "g4 c5 e5 g5 . e5 g5+c6", 0.09, 0), -2),
    }


def _squirrel(swing: float, tail_degrees: float, lift: float) -> Svg:
    def leg(colour: str, degrees: float) -> Svg:
        return place(limb("M0 0V12H6", colour, 8), 0, -17, degrees=degrees)

    curl = stroke("M-8 -8C-26 -18 -8 -44 -26 -48", _CREAM, 6, 0.8)
    brush = "M2 2C-34 4 -30 -24 -26 -34C-46 -30 -44 -62 -20 -60C6 -58 -2 -26 6 -14Z"
    tail = place(toon(brush, "#d85c24", 4, 2, curl), -8, -16, degrees=tail_degrees)
    body = toon(ellipse(1, -25, 14, 16), _FUR, details=fill(ellipse(9, -22, 8, 12), _CREAM))
    ears = "".join(toon(f"M{x} -58q-5 -16 2 -23q11 8 10 22Z", _FUR, 2) for x in (8, -5))
    muzzle = fill(ellipse(19, -42, 14, 8), _CREAM)
    head = toon(
        "M-10 -50C-10 -70 18 -70 24 -54Q32 -50 28 -44C20 -32 -10 -32 -10 -50Z", _FUR, 3, 2, muzzle
    )
    face = eye(13, -53, 5.5, 6.5, 1.6) + fill(ellipse(28, -49, 3.2), "#3a1420")
    face += stroke("M16 -42q4 3 8 0", "#3a1420", 1.6)
    scarf = limb("M-7 -36Q2 -31 12 -34M-6 -36l-9 5", "#25a5a8", 5, 1.5)
    arm = place(limb("M0 0l7 7", _FUR, 6, 1.6), 2, -28, degrees=-swing)
    upper = body + arm + ears + head + face + scarf
    return place(tail + leg("#c85820", -swing) + leg(_FUR, swing) + upper, 0, lift)


def _acorn() -> Svg:
    nut = toon("M-13 -4C-15 12 -5 17 0 21C5 17 15 12 13 -4Z", "#ffc048")
    hatching = stroke("M-12 -8l6 7M-5 -12l9 11M3 -13l9 10", "#6a3820", 1.4)
    cap = toon("M-17 0C-18 -18 18 -18 17 0Q0 4 -17 0Z", "#a86434", 2, 2, hatching)
    whole = limb("M0 -12q0 -6 4 -8", "#a86434", 3, 1.5) + nut + cap
    return glow(0, 0, 36, "#ffe070", 0.8) + place(whole, degrees=14)


def _beetle() -> Svg:
    legs = stroke("M-18 -12l-6 10M-4 -12l-1 10M10 -12l5 10", "#2a1038", 4.5)
    spots = "".join(fill(ellipse(x, y, 4), "#e8c8ff") for x, y in ((-18, -22), (-6, -33), (1, -20)))
    shell = toon("M-31 -10C-34 -52 20 -52 18 -10Q-6 -5 -31 -10Z", "#9a50e0", 4, 2, spots)
    horn = toon("M26 -26Q36 -32 34 -45Q46 -30 33 -17Z", _CREAM, 1.5, 1.6)
    head = toon(ellipse(21, -19, 14, 12), "#54307c") + eye(24, -21, 5, 5, 1.6)
    return legs + shell + horn + head + stroke("M17 -29l13 5", "#1a0824", 3)


def _lantern(is_lit: bool) -> Svg:
    post = limb("M-22 0V-92Q-22 -104 -8 -104H4", _WOOD, 7) + stroke("M2 -102V-90", "#2a1420", 2.5)
    glass = toon(rectangle(-9, -86, 22, 26, 7), "#ffe070" if is_lit else "#4c6478")
    roof = toon("M-13 -84Q2 -100 17 -84Z", "#c84838", 1.5) + limb("M-6 -59H10", "#c84838", 3, 1.5)
    return post + (glow(2, -72, 54, "#ffd060", 0.95) if is_lit else "") + glass + roof


def _home() -> Svg:
    bark = stroke(
        "M-44 -130q8 -50 -2 -110M40 -120q-10 -60 2 -120M-66 -10q14 -30 12 -80", "#5c3430", 4
    )
    trunk = "M-104 4Q-62 -30 -64 -150Q-64 -240 -96 -290H96Q62 -240 64 -150Q62 -30 104 4Z"
    tree = toon(trunk, "#8a5640", 10, 2.5, bark)
    for x, y, size in (
        (-116, -296, 76),
        (116, -300, 76),
        (-56, -356, 78),
        (60, -354, 80),
        (0, -296, 72),
    ):
        tree += place(toon(star(size, size * 0.8, 9, 0.5), "#3c9450", 12, 2.5), x, y)
    planks = stroke("M-12 -96V0M12 -96V0", "#a02c30", 2) + toon(
        ellipse(21, -40, 4), "#ffd84a", 1, 1
    )
    door = toon("M-35 2V-58C-35 -104 35 -104 35 -58V2Z", "#e05040", 4, 3, planks)
    window = toon(
        ellipse(0, -152, 21), "#ffe070", 3, 3, stroke("M0 -175v46M-23 -152h46", "#5c3430", 4)
    )
    return tree + door + glow(0, -152, 70, "#ffd060", 0.6) + window


def _tiles() -> list[Svg]:
    """In the order of wood.tmx: turf, earth, a plank, a ladder, thorns and flowers."""
    earth = fill(rectangle(0, 0, 64, 64), _EARTH)
    for x, y, size in (14, 38, 6), (46, 52, 5), (40, 14, 4), (54, 32, 2.5), (22, 57, 2):
        earth += toon(
            ellipse(x, y, size * 1.3, size), "#96644c", 1.5, 0.8, outline_colour="#5c3430"
        )
    fringe = "M-16 2H80V16" + "q-8 13 -16 0" * 6 + "Z"
    turf = earth + place(fill(fringe, "#4a2830", 0.5), 0, 6) + stroke(fringe, "#1e4428", 4)
    turf += fill(fringe, linear("#a4e060", _GRASS, "#3c9450"))
    grain = stroke("M12 8h22M28 13h24", "#8a5640", 1.5)
    plank = toon(rectangle(1.5, 2, 61, 17, 5), _WOOD, 3, 1.6, grain)
    rungs = "".join(limb(f"M14 {y}H50", _WOOD, 5, 1.5) for y in (5, 26, 48))
    ladder = rungs + limb("M13 -9V73", _WOOD, 6, 1.5) + limb("M51 -9V73", _WOOD, 6, 1.5)
    thorns = "".join(
        toon(f"M{x - 11} 66Q{x - 5} 44 {x} {top}Q{x + 5} 44 {x + 11} 66Z", "#e84860", 3, 1.8)
        for x, top in ((13, 24), (51, 22), (32, 10))
    )
    flowers = stroke("M18 66q-3 -12 0 -22M44 66q4 -8 2 -14M30 66l-3 -11M33 66l3 -13", "#3c9450", 3)
    for x, y in (18, 42), (46, 50):
        flowers += place(
            fill(star(9, 3, 5, 0.5), "#b8c8f0") + fill(ellipse(0, 0, 2), "#ffd84a"), x, y
        )
    return [turf, earth, plank, ladder, thorns, flowers]


def _backdrop() -> Svg:
    """It repeats sideways, so whatever crosses one edge is drawn at the other too."""
    chance = Random(7)
    scene = fill(rectangle(*_SKY), linear("#1e2c60", "#34608c", "#78a8a0", "#e8b888"))
    scene += glow(380, 190, 250, "#fff0c0", 0.45) + fill(ellipse(380, 190, 44), "#fff4d8")
    for colour, floor_y, size in (
        ("#4c7c8c", 520, 0.8),
        ("#38647c", 610, 1.15),
        ("#24445c", 720, 1.6),
    ):
        row = fill(rectangle(0, floor_y - 6, 1281, 300), colour)
        for x in range(0, 1280, round(100 * size)):
            top = -chance.uniform(110, 190)
            crown = blob(
                [
                    (-16, top - 70),
                    (44, top - 50),
                    (72, top + 44),
                    (0, top + 62),
                    (-74, top + 40),
                    (-50, top - 30),
                ]
            )
            tree = fill(crown, colour) + stroke(f"M0 0V{top}M0 -40L26 {top + 40}", colour, 11)
            bush = fill(ellipse(46, 0, 48, chance.uniform(20, 40)), colour)
            row += place(tree + bush, x + chance.uniform(-24, 24), floor_y, scale=size)
        scene += blur("".join(place(row, shift) for shift in (-1280, 0, 1280)), 1.6 / size, 2)
    for _ in range(24):
        scene += glow(chance.uniform(20, 1260), chance.uniform(300, 700), 8, "#f0ff90", 0.7)
    return scene
