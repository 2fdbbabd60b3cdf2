"""Breadwinner's music and effects: wood, flour, crockery and kitchen bells."""

from art.audio.effects import (
    VARIED,
    Effect,
    burst,
    chime,
    clink,
    in_room,
    knock,
    sweep,
    thud,
    whoosh,
)
from art.audio.filters import band_pass, low_pass
from art.audio.instruments.mallets import bell, celesta, glockenspiel, kalimba, marimba
from art.audio.instruments.plucked import harp, pizzicato
from art.audio.instruments.winds import bassoon, flute
from art.audio.mixing import once
from art.audio.waves import (
    SAW,
    TRIANGLE,
    Wave,
    after,
    decay,
    glide,
    layer,
    oscillator,
    swell,
    wobble,
)
from art.bread.music import bakery, cellar, ice_house, jingles, mill, night_market, rooftops, title

ROUND = (1, 0.35, 0.15, 0.05)
FOOTFALLS = (0, -1.5, 1.2, -0.6)
IN_KEY = (0, 2, -3)  # tuned pickups vary by steps of the scale, not by sour fractions


def jump() -> Wave:
    return layer(sweep(0.17, 250, 470, 620, harmonics=ROUND), 0.2 * whoosh(0.14, 700, 2200))


def land() -> Wave:
    return layer(thud(0.028, 115), 0.45 * burst(0.025, 900))


def step() -> Wave:
    return layer(knock(0.011, 240), 0.6 * burst(0.012, 1300))


def button() -> Wave:
    latch = layer(thud(0.04, 130), 0.8 * knock(0.03, 523), 0.3 * clink(0.05, 1568))
    return in_room(layer(0.6 * knock(0.008, 950), after(0.04, latch)), 0.12)


def barriers() -> Wave:
    """One colour slides away as another slides in."""
    sliding = layer(whoosh(0.32, 450, 2400), 0.6 * whoosh(0.36, 1500, 300, seed=1))
    shimmer = chime(kalimba, "g4 c5 d5 g5", 0.045)
    return in_room(layer(0.6 * sliding, 0.5 * shimmer, after(0.27, 0.6 * thud(0.035, 105))))


def ingredient() -> Wave:
    notes = layer(chime(marimba, "g5 c6", 0.07), 0.4 * chime(celesta, "g5 c6+e6", 0.07, 0))
    return in_room(layer(0.7 * sweep(0.06, 350, 950), after(0.03, notes)))


def flavouring() -> Wave:
    sprinkle = chime(celesta, "c6 e6 g6 a6 c7", 0.055, held_s=0)
    return in_room(layer(sprinkle, 0.6 * chime(harp, "c5 . g5 . e6", 0.055, 0)), 0.3)


def key() -> Wave:
    ring_of_keys = [after(0.04 * n, clink(0.04, hz)) for n, hz in enumerate((2600, 3300, 2900))]
    return in_room(layer(0.5 * layer(*ring_of_keys), chime(glockenspiel, ". d6 a6", 0.08, 0)))


def unlock() -> Wave:
    wards = [after(0.045 * n, 0.5 * knock(0.006, 1300 + 200 * n)) for n in range(3)]
    bolt = layer(thud(0.04, 140), 0.6 * clink(0.06, 880))
    opened = 0.6 * chime(kalimba, "g5 c6", 0.08)
    return in_room(layer(*wards, after(0.17, bolt), after(0.26, opened)))


def locked() -> Wave:
    rattle = layer(knock(0.02, 210), 0.5 * clink(0.025, 740))
    return layer(rattle, after(0.085, 0.6 * rattle), after(0.16, 0.8 * rattle))


def life() -> Wave:
    tune = "c5 e5 g5 c6 g5 c6 e6"
    return in_room(layer(chime(marimba, tune, 0.075), 0.6 * chime(flute, tune, 0.075, 0.08)), 0.3)


def checkpoint() -> Wave:
    notes = layer(chime(harp, "g4 c5 e5 g5", 0.06), 0.6 * chime(celesta, ". . . g5+c6", 0.06))
    return in_room(layer(notes, 0.25 * whoosh(0.25, 600, 2200)), 0.3)


def _embers(*times_s: float) -> Wave:
    return layer(
        *(after(at, burst(0.003, 1700 + 450 * (n % 4), n)) for n, at in enumerate(times_s))
    )


def oven_lit() -> Wave:
    flame = layer(whoosh(0.9, 140, 800, 420, 260, rise=0.18), after(0.08, 0.6 * thud(0.1, 70)))
    glow = chime(celesta, "g4+c5 e5 g5 c6+e6", 0.1)
    crackle = _embers(0.25, 0.37, 0.42, 0.6, 0.74, 0.8)
    return in_room(layer(flame, 0.25 * crackle, after(0.25, 0.7 * glow)), 0.25)


def oven_cold() -> Wave:
    """A knock on cold iron, and a shrug."""
    iron = layer(clink(0.07, 196), 0.6 * thud(0.03, 110))
    return in_room(layer(iron, after(0.13, 0.7 * chime(bassoon, "eb4 c4", 0.15, 0.13))))


def stomp() -> Wave:
    spring = oscillator(glide(0.24, 190, 420, 560) * wobble(0.24, 26, 0.09), ROUND)
    squash = layer(thud(0.03, 140), 0.7 * whoosh(0.09, 2000, 500, rise=0.1))
    return layer(squash, after(0.04, 0.6 * spring * swell(0.24, 0.01, 0.2)))


def hurt() -> Wave:
    """A dropped saucepan and a yelp."""
    yelp = oscillator(glide(0.36, 640, 560, 330, 190) * wobble(0.36, 19, 0.05), SAW)
    yelp = low_pass(yelp, 1700, 1.5) * swell(0.36, 0.008, 0.25)
    return in_room(layer(thud(0.045, 120), 0.6 * burst(0.03, 1500), clink(0.08, 415), 0.45 * yelp))


def fall() -> Wave:
    slide_whistle = oscillator(glide(0.7, 1250, 900, 520, 240) * wobble(0.7, 9, 0.02), TRIANGLE)
    return layer(slide_whistle * swell(0.7, 0.03, 0.35), 0.3 * whoosh(0.7, 1800, 400))


def respawn() -> Wave:
    puff = whoosh(0.3, 400, 2600, rise=0.7)
    return in_room(layer(0.4 * puff, chime(pizzicato, "c4 g4 c5 e5 g5", 0.05)), 0.25)


def wasp() -> Wave:
    wings = oscillator(glide(0.55, 175, 225, 205) * wobble(0.55, 12, 0.035), SAW)
    return band_pass(wings, 1100, 0.9) * wobble(0.55, 31, 0.3) * swell(0.55, 0.12, 0.25)


def hop() -> Wave:
    spring = oscillator(glide(0.2, 150, 290, 330) * wobble(0.2, 32, 0.11), (1, 0.7, 0.45, 0.2))
    return spring * decay(0.2, 0.09, 0.005) * swell(0.2, 0.002, 0.05)


def _paper(seconds: float, seed: int) -> Wave:
    flutter = wobble(seconds, 37, 0.4) * wobble(seconds, 23, 0.3)
    return whoosh(seconds, 1300, 3400, 2200, rise=0.55, seed=seed) * flutter


def unfold_map() -> Wave:
    return layer(_paper(0.12, 1), after(0.1, _paper(0.18, 2)), after(0.25, 0.5 * thud(0.015, 200)))


def knead() -> Wave:
    squelch = layer(0.5 * whoosh(0.17, 900, 300, rise=0.2), 0.4 * sweep(0.14, 260, 150, 210))
    return layer(thud(0.04, 95), 0.3 * burst(0.01, 1100), after(0.02, squelch))


def bake() -> Wave:
    """The fire roars and the timer ticks, while the loaf swells."""
    fire = whoosh(1.6, 160, 380, 300, 520, rise=0.3)
    timer = [after(0.18 * n, 0.4 * knock(0.008, (1250, 980)[n % 2])) for n in range(9)]
    swelling = oscillator(glide(1.6, 196, 247, 392), ROUND) * swell(1.6, 1.1, 0.3)
    return layer(fire, *timer, 0.14 * swelling, 0.2 * _embers(0.2, 0.33, 0.61, 0.7, 1.02, 1.3))


def whirr() -> Wave:
    """Wooden gears, long enough to join up with the next."""
    clacks = [
        after(0.083 * n, (0.5, 0.3)[n % 2] * knock(0.008, (330, 420)[n % 2])) for n in range(8)
    ]
    return layer(0.6 * whoosh(0.75, 320, 520, 340, rise=0.4), *clacks)


def lift() -> Wave:
    ratchet = [after(0.06 * n, 0.5 * clink(0.012, 620 + 45 * n)) for n in range(7)]
    return in_room(layer(thud(0.04, 110), *ratchet), 0.12)


def chirp() -> Wave:
    return layer(*(after(0.035 * n, sweep(0.025, 3100, 3400)) for n in range(3)))


def alarm() -> Wave:
    return layer(*(after(0.04 * n, clink(0.03, (1760, 2093)[n % 2])) for n in range(8)))


def shatter() -> Wave:
    shards = [
        after(0.03 * n, 0.6 * clink(0.04, hz)) for n, hz in enumerate((3100, 2400, 3700, 2800))
    ]
    return in_room(layer(burst(0.015, 3000), *shards), 0.2)


MUSIC = {
    "title": title.TRACK,
    "bakery": bakery.TRACK,
    "cellar": cellar.TRACK,
    "rooftops": rooftops.TRACK,
    "mill": mill.TRACK,
    "ice-house": ice_house.TRACK,
    "night-market": night_market.TRACK,
}

EFFECTS = {
    "jump": Effect(jump, -9, VARIED),
    "land": Effect(land, -12, VARIED),
    "step": Effect(step, -19, FOOTFALLS),
    "climb": Effect(lambda: layer(knock(0.02, 390), 0.3 * burst(0.015, 1800)), -16, FOOTFALLS),
    "bump": Effect(lambda: layer(thud(0.03, 170), 0.6 * knock(0.025, 310)), -10, VARIED),
    "button": Effect(button, -5, VARIED),
    "barriers": Effect(barriers, -7),
    "ingredient": Effect(ingredient, -4, IN_KEY),
    "flavouring": Effect(flavouring, -3),
    "key": Effect(key, -4),
    "unlock": Effect(unlock, -4),
    "locked": Effect(locked, -8),
    "life": Effect(life, -2),
    "checkpoint": Effect(checkpoint, -4),
    "oven-lit": Effect(oven_lit, -2),
    "oven-cold": Effect(oven_cold, -6),
    "stomp": Effect(stomp, -5, VARIED),
    "hurt": Effect(hurt, -2),
    "fall": Effect(fall, -5),
    "respawn": Effect(respawn, -7),
    "wasp": Effect(wasp, -12, VARIED),
    "hop": Effect(hop, -14, VARIED),
    "map": Effect(unfold_map, -13),
    "knead": Effect(knead, -7, FOOTFALLS),
    "bake": Effect(bake, -6),
    "ding": Effect(lambda: in_room(layer(chime(bell, "c6+c7"), 0.3 * burst(0.002, 4000))), -3),
    "page": Effect(
        lambda: layer(_paper(0.2, 3), after(0.17, 0.4 * burst(0.012, 700))), -13, VARIED
    ),
    "whirr": Effect(whirr, -17),
    "lift": Effect(lift, -9),
    "slide": Effect(lambda: layer(thud(0.03, 120), 0.7 * whoosh(0.4, 2400, 1200, rise=0.1)), -8),
    "tick": Effect(lambda: knock(0.008, 1250), -11),
    "alarm": Effect(alarm, -8),
    "chirp": Effect(chirp, -20),
    "shiver": Effect(lambda: layer(*(after(0.06 * n, clink(0.015, 2900)) for n in range(7))), -13),
    "shatter": Effect(shatter, -9),
    "won": Effect(lambda: once(jingles.WON)),
    "lost": Effect(lambda: once(jingles.LOST), -2),
    "new-recipe": Effect(lambda: once(jingles.NEW_RECIPE), -1),
}
