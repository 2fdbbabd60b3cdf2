"""Music and effects: stone, steel, reed pens and a little magic. Tuned effects are in D."""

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
from art.audio.instruments.mallets import bell, celesta, glockenspiel, kalimba
from art.audio.instruments.plucked import harp, oud, qanun
from art.audio.waves import (
    RATE_HZ,
    SAW,
    SQUARE,
    TRIANGLE,
    Wave,
    after,
    decay,
    glide,
    layer,
    noise,
    oscillator,
    peaking,
    swell,
    wobble,
)
from art.imhotep.music import depths, heights, theme, trials

FOOTFALLS = (0, -1.5, 1.2, -0.6)
IN_KEY = (0, 5, -5)


def _grinding(seconds: float, hz: float) -> Wave:
    """Stone dragged over stone."""
    rasp = band_pass(noise(seconds, 3), hz, 1.2) * wobble(seconds, 31, 0.7)
    return peaking(rasp * swell(seconds, 0.03, seconds / 2))


def _pebbles(count: int, gap_s: float) -> Wave:
    falls = (knock(0.012, 300 + n * 137 % 500) / (1 + n / 2) for n in range(count))
    return layer(*(after(n * gap_s + n * n % 5 / 200, fall) for n, fall in enumerate(falls)))


def place() -> Wave:
    shine = chime(celesta, "d6 a6", 0.04, held_s=0)
    return in_room(layer(thud(0.045, 110), 0.5 * burst(0.015, 1200), 0.4 * shine))


def none_left() -> Wave:
    """The ring sputters."""
    coughs = [after(0.08 * n, sweep(0.07, 420 - 90 * n, 200, harmonics=SQUARE)) for n in range(3)]
    return layer(*coughs, after(0.24, 0.4 * burst(0.04, 2500)))


def hurt() -> Wave:
    cry = low_pass(sweep(0.22, 420, 330, 150, harmonics=SAW), 1800)
    return layer(cry, thud(0.04, 120), 0.6 * burst(0.02, 2200))


def explosion() -> Wave:
    roar = peaking(low_pass(noise(1.2), 700) * decay(1.2, 0.2))
    blow = layer(roar, thud(0.14, 58), 0.6 * burst(0.04, 1800))
    return in_room(layer(blow, after(0.2, 0.2 * _pebbles(7, 0.07))), 0.3, 1.4)


def saw() -> Wave:
    """One pass of the blade. The game plays them end to end while a saw is near."""
    whine = oscillator(glide(0.6, 610, 640, 610), SAW[:8]) * wobble(0.6, 48, 0.6)
    return layer(0.5 * whine, peaking(band_pass(noise(0.6), 3400))) * swell(0.6, 0.18, 0.18)


def rattle() -> Wave:
    beads = [after(n / 34, burst(0.006, 5200, n) * (1 - abs(n - 7) / 13)) for n in range(19)]
    return layer(*beads, 0.3 * whoosh(0.55, 4000, 6000))


def bounce() -> Wave:
    spring = glide(0.36, 130, 330, 520) * wobble(0.36, 24, 0.09)
    return layer(oscillator(spring, TRIANGLE) * decay(0.36, 0.13), 0.5 * thud(0.02, 140))


def portal() -> Wave:
    warp = oscillator(glide(0.4, 900, 260, 1400) * wobble(0.4, 30, 0.08)) * swell(0.4, 0.02, 0.2)
    return in_room(layer(warp, 0.5 * whoosh(0.4, 2600, 500, 3200)), 0.35)


def rewind() -> Wave:
    """A harp played backwards, over running sand. The game plays them end to end."""
    notes = chime(harp, "a5 f#5 d5", 0.09)[22_000::-1]
    return layer(
        peaking(notes) * swell(len(notes) / RATE_HZ, 0.1, 0.03), 0.3 * whoosh(0.5, 1500, 5000)
    )


def won() -> Wave:
    """The theme's first bar, run up and brought home."""
    run = chime(qanun, "d5 a4 d5 f#5 g5 a5 . d5+f#5+a5+d6", 0.1, 0.5)
    return in_room(layer(run, after(0.7, 0.5 * chime(bell, "d5")), after(0.7, thud(0.1, 73))), 0.3)


def scarab() -> Wave:
    shower = chime(glockenspiel, "d6 f#6 a6 d7 a6 d7", 0.06, 0)
    return in_room(layer(shower, 0.7 * chime(harp, "d4 a4 d5 f#5 a5", 0.06)), 0.35)


MUSIC = {
    "theme": theme.TRACK,
    "level-1": depths.BURIAL_CHAMBER,
    "level-2": depths.GRAND_GALLERY,
    "level-3": depths.CISTERN,
    "level-4": heights.WORKSHOP,
    "level-5": heights.GARDEN,
    "level-6": heights.STAR_SHAFT,
    "level-7": trials.QUARRY,
    "level-8": trials.WATER_CLOCK,
    "level-9": trials.TREASURY,
}

_HERO = {
    "jump": Effect(
        lambda: layer(sweep(0.14, 220, 440, harmonics=TRIANGLE), 0.4 * whoosh(0.14, 600, 2000)),
        -11,
        VARIED,
    ),
    "land": Effect(lambda: layer(thud(0.025, 105), 0.6 * burst(0.03, 1500)), -13, VARIED),
    "step": Effect(lambda: layer(burst(0.012, 1700), 0.6 * knock(0.008, 210)), -21, FOOTFALLS),
    "bump": Effect(lambda: layer(thud(0.03, 160), 0.5 * knock(0.02, 330)), -12, VARIED),
    "hurt": Effect(hurt, -3, VARIED),
    "fall": Effect(lambda: in_room(sweep(0.6, 880, 600, 180, harmonics=TRIANGLE), 0.4), -6),
    "lost": Effect(lambda: in_room(chime(oud, "a4 g4 f#4 eb4 d4+d3", 0.11)), -4),
    "won": Effect(won, -1),
    "ankh": Effect(lambda: in_room(chime(harp, "d5 a5 d6 f#6", 0.06), 0.35), -4),
    "scarab": Effect(scarab, -2),
}
_BLOCKS = {
    "select": Effect(lambda: layer(knock(0.012, 740), 0.4 * clink(0.03, 1760)), -13, VARIED),
    "place": Effect(place, -5, IN_KEY),
    "take-back": Effect(lambda: layer(place()[10_000::-1], after(0.22, knock(0.015, 587))), -8),
    "refused": Effect(lambda: layer(thud(0.03, 147), after(0.08, thud(0.03, 139))), -9),
    "none-left": Effect(none_left, -8),
    "tick": Effect(lambda: knock(0.014, 1175), -12),
    "vanish": Effect(
        lambda: layer(whoosh(0.3, 3000, 700, rise=0.1), 0.5 * chime(kalimba, "a5 d5")), -10, VARIED
    ),
    "crumble": Effect(lambda: in_room(layer(_pebbles(9, 0.04), _grinding(0.3, 400))), -7, VARIED),
    "bounce": Effect(bounce, -6, VARIED),
    "rail": Effect(lambda: layer(clink(0.03, 520), 0.6 * _grinding(0.14, 700)), -15, VARIED),
    "grow": Effect(
        lambda: layer(sweep(0.09, 200, 620), after(0.06, sweep(0.08, 280, 800))), -10, FOOTFALLS
    ),
    "explosion": Effect(explosion, 0, (0, -1)),
    "portal": Effect(portal, -7, VARIED),
}
_DANGERS = {
    "saw": Effect(saw, -17),
    "saw-clash": Effect(lambda: layer(clink(0.07, 1480), 0.7 * burst(0.05, 4500)), -10, VARIED),
    "dart-primed": Effect(lambda: layer(knock(0.005, 1500), after(0.05, knock(0.005, 1900))), -21),
    "dart-fired": Effect(
        lambda: layer(whoosh(0.14, 3600, 1200, rise=0.1), 0.6 * thud(0.012, 260)), -14, VARIED
    ),
    "dart-broke": Effect(lambda: layer(knock(0.01, 900), 0.5 * clink(0.02, 2700)), -17, VARIED),
    "rattle": Effect(rattle, -9, VARIED),
    "bite": Effect(
        lambda: layer(whoosh(0.1, 2500, 6000), after(0.08, knock(0.008, 1100))), -10, VARIED
    ),
    "snake-hurt": Effect(lambda: layer(whoosh(0.35, 6500, 2000, rise=0.1), thud(0.03, 190)), -7),
}
_STORY = {
    "door-open": Effect(lambda: in_room(_grinding(0.4, 330)), -11),
    "door-close": Effect(
        lambda: in_room(layer(0.6 * _grinding(0.3, 280), after(0.27, thud(0.08, 70))), 0.3), -7
    ),
    "write": Effect(lambda: whoosh(0.07, 2600, 4600, rise=0.3), -20, (0, -2, 1.5, -3.5)),
    "rewind": Effect(rewind, -9, (0, 5, -2)),
    "rewind-stop": Effect(lambda: layer(knock(0.015, 587), 0.5 * chime(celesta, "d6")), -11),
    "entrance": Effect(lambda: in_room(chime(harp, "d4 eb4 f#4 g4 a4 bb4 c5 d5 a5"), 0.4), -6),
    "gift": Effect(lambda: in_room(chime(celesta, "a5 d6 f#6 . a6+d6", 0.08), 0.35), -4),
    "ui/move": Effect(lambda: knock(0.016, 587), -14, (0, -0.3, 0.3)),
    "ui/confirm": Effect(lambda: in_room(chime(qanun, "a4 d5", 0.06)), -7),
    "ui/back": Effect(lambda: in_room(chime(oud, "a4 d4", 0.06)), -9),
    "ui/pause": Effect(lambda: in_room(chime(harp, "d5 a4", 0.06)), -9),
}
EFFECTS = _HERO | _BLOCKS | _DANGERS | _STORY
