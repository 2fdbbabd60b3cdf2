"""Every picture in Asteroid Alley's bundle. What flies is drawn in pixels of the field."""

from collections.abc import Iterator

from art.asteroids import cockpit, interface, logo, pilot, rocket, rocks, skies, things
from art.asteroids.palette import CYAN, SLIME, WHITE
from art.build.declare import Picture, Sprite, grouped
from art.vector.paint import clip, stroke
from art.vector.shapes import Box, rectangle

_SHARP = 1.9
"""The field is drawn 1.2 times its size."""
_ROCK_SHAPES, _TAIL_FRAMES = 3, 3
_FLICKER = ((1, 0), (0.86, 4), (1.08, -2), (0.93, -5))


def pictures() -> Iterator[Sprite]:
    yield from _skies()
    yield from _rocket()
    yield from _asteroids()
    yield from _things()
    yield from grouped("duo", _duo())
    yield from grouped("looks", _looks())
    yield from cockpit.pictures()
    yield from interface.pictures()
    for mood, face in pilot.FACES.items():
        yield Picture(f"pilot/{mood}", pilot.pilot(face), Box.centred(124))
    yield Picture("title/logo", logo.logo(), logo.BOX, density=1.4)


def _skies() -> Iterator[Picture]:
    sky, wide = Box.centred(750), Box.centred(1200, 760)
    for number in range(len(skies.SKIES)):
        yield Picture(f"sky-{number}", skies.nebula(number, sky), sky, density=1.1, trim=False)
        yield Picture(f"planet-{number}", skies.planet(number), Box.centred(380, 260), density=1.7)
    yield Picture("title/sky", skies.nebula(1, wide), wide, density=1.1, trim=False)


def _rocket() -> Iterator[Picture]:
    box = Box(-42, -58, 84, 108)
    for name, livery in rocket.LIVERIES.items():
        yield Picture(f"rocket/{name}", rocket.rocket(livery), box)
    yield Picture("rocket/blank", rocket.silhouette(WHITE), box)
    yield Picture("title/rocket", rocket.rocket(), box, density=4.4)
    for frame, (length, sway) in enumerate(_FLICKER):
        yield Picture(
            f"flame-{frame}", rocket.flame(length, sway), Box(-44, -36, 88, 132), density=2
        )
    yield Picture("force-field", rocket.force_field(42), Box.centred(90), density=_SHARP)


def _model(model: str, plain: rocket.Livery, has_wings: bool = False) -> Iterator[Picture]:
    """Another rocket. A power-up changes its hull, and it keeps its trim."""
    box = Box(-58, -58, 116, 108)
    for name, livery in rocket.LIVERIES.items():
        own = plain if name == "plain" else plain._replace(hull=livery.hull)
        yield Picture(f"{model}/{name}", rocket.rocket(own, has_wings), box, density=2.2)
    yield Picture(f"{model}/blank", rocket.silhouette(WHITE, has_wings), box)


def _looks() -> Iterator[Picture]:
    for look, livery in rocket.LOOKS.items():
        yield from _model(look, livery)


def _duo() -> Iterator[Picture]:
    yield from _model("wingman", rocket.WINGMAN, has_wings=True)
    for frame in range(3):
        yield Picture(f"tether-{frame}", rocket.tether(frame), Box.centred(200, 36), density=_SHARP)
    half = clip(rectangle(-48, -48, 96, 48), rocks.rock(skies.SKIES[0].rock, 2))
    yield Picture("half-rock", half + stroke("M-38 0H38", "#ffd0f0", 4), Box.centred(96))


def _asteroids() -> Iterator[Picture]:
    box = Box.centred(96)
    for number, sky in enumerate(skies.SKIES):
        for shape in range(_ROCK_SHAPES):
            yield Picture(
                f"rock/{number}-{shape}", rocks.rock(sky.rock, 2 + 3 * shape), box, density=2.1
            )
    for strain in range(3):
        yield Picture(f"splitter-{strain}", rocks.splitter(strain), box, density=2.1)
    yield Picture("fragment", rocks.fragment(), box, density=1.1)
    yield Picture("comet", rocks.comet(), box.grown(4), density=1.1)
    yield Picture("giant", rocks.giant(), box, density=3.8)
    yield Picture("goo", rocket.goo(rocks.RADIUS), box, density=2.1)
    yield Picture("chip", rocks.chip(), Box.centred(26), density=_SHARP)
    for name, fire in rocks.FIRES.items():
        for frame in range(_TAIL_FRAMES):
            yield Picture(
                f"tail/{name}-{frame}",
                rocks.tail(fire, frame),
                Box(-230, -66, 286, 132),
                density=1.2,
            )


def _things() -> Iterator[Picture]:
    for name, icon, colour in ("slime", things.slime(), SLIME), ("shield", things.shield(), CYAN):
        yield Picture(f"power/{name}", icon, Box.centred(62), density=2.4)
        yield Picture(f"bubble/{name}", things.bubble(colour), Box.centred(146))
        yield Picture(f"orbit/{name}", things.orbit(colour), Box.centred(90), density=_SHARP)
    yield Picture("warning", things.warning(), Box.centred(120), density=_SHARP)
    yield Picture("chevron", things.chevron(), Box.centred(44), density=_SHARP)
    yield Picture("graze", things.graze(), Box.centred(110))
    yield Picture("ripple", things.ripple(), Box.centred(200, 72), density=1)
    yield Picture("shockwave", things.shockwave(), Box.centred(200))
    yield Picture("fireball", things.fireball(), Box.centred(112), density=1.2)
    yield Picture("star", things.star_light(), Box.centred(30), density=_SHARP)
    yield Picture("streak", things.streak(), Box.centred(6, 122))
