"""A small platformer on a Tiled map: `pentacade play examples/acorns`.

Open wood.tmx in Tiled while it runs. Each save shows at once.
"""

import math
from dataclasses import dataclass

from pentacade.api import Game, PlatformerBody, Rect, Run, Screen, Sheet, TileMap

HERO = Sheet("squirrel", columns=6)
STANDING, JUMPING, FIRST_STRIDE = 0, 1, 2
BEETLE_SPEED = 1.4
PAR_S = 90  # each second to spare is worth 10


@dataclass
class Beetle:
    box: Rect
    facing: int = -1


@dataclass
class Wood:
    map: TileMap
    hero: PlatformerBody
    acorns: list[Rect]
    beetles: list[Beetle]
    home: Rect
    lanterns: list[Rect]
    lit: Rect
    """The last lantern passed, where the hero comes back after a mishap."""
    lives: int = 3


def start(run: Run) -> Wood:
    wood = run.load_map("wood", tile_size=64)
    lanterns = [each.box for each in wood.objects("lantern")]
    first = min(lanterns, key=lambda box: box.left)
    hero = PlatformerBody(wood, first.centre_x, first.bottom, jump_tiles=2.5)
    run.camera.jump_to(hero.centre_x, hero.bottom, within=wood.box)
    return Wood(
        wood,
        hero,
        acorns=[each.box for each in wood.objects("acorn")],
        beetles=[Beetle(each.box) for each in wood.objects("beetle")],
        home=wood.objects("home")[0].box,
        lanterns=lanterns,
        lit=first,
    )


def step(wood: Wood, run: Run) -> None:
    hero = wood.hero
    hero.step(run)
    if hero.jumped:
        run.sound("jump")
    if hero.landed:
        run.burst(hero.centre_x, hero.bottom, "#d8e8b0", count=5, speed=0.4)
    for beetle in list(wood.beetles):
        crawl(beetle, wood.map)
        if beetle.box.overlaps(hero.box):
            meet(beetle, wood, run)
    if (
        hero.box.top > wood.map.box.bottom
        or wood.map.kind_at(hero.centre_x, hero.bottom - 36) == "thorns"
    ):
        hurt(wood, run)
    gather(wood, run)
    run.camera.follow(hero.centre_x, hero.bottom - 60, within=wood.map.box, facing=hero.facing)


def crawl(beetle: Beetle, wood: TileMap) -> None:
    """It turns round at a wall or at an edge."""
    box = beetle.box
    nose = box.centre_x + beetle.facing * box.width / 2
    if wood.is_solid(nose, box.centre_y) or not wood.is_solid(nose, box.bottom + 8):
        beetle.facing *= -1
    box.left += beetle.facing * BEETLE_SPEED


def meet(beetle: Beetle, wood: Wood, run: Run) -> None:
    if wood.hero.speed_y <= 0:
        hurt(wood, run)
        return
    wood.beetles.remove(beetle)
    wood.hero.bounce(2)
    run.score += 50
    run.sound("stomp")
    run.burst(beetle.box.centre_x, beetle.box.centre_y, "#b070f0", gravity=1)


def hurt(wood: Wood, run: Run) -> None:
    wood.lives -= 1
    run.sound("hurt")
    run.shake()
    run.burst(wood.hero.centre_x, wood.hero.box.centre_y, "#ff8a3c", count=24)
    if wood.lives > 0:
        wood.hero.move_to(wood.lit.centre_x, wood.lit.bottom)
    else:
        run.lose()


def gather(wood: Wood, run: Run) -> None:
    hero = wood.hero.box
    for acorn in [each for each in wood.acorns if each.overlaps(hero)]:
        wood.acorns.remove(acorn)
        run.score += 100
        run.sound("acorn")
        run.popup(100, acorn.centre_x, acorn.top, "#ffd84a")
    for lantern in wood.lanterns:
        if lantern.left > wood.lit.left and lantern.overlaps(hero):
            wood.lit = lantern
            run.sound("acorn")
            run.burst(lantern.centre_x, lantern.top, "#ffd84a")
    if wood.home.contains(hero.centre_x, hero.centre_y):
        run.score += 10 * max(PAR_S - run.ticks // 60, 0)
        run.sound("home")
        run.win()


def draw(wood: Wood, screen: Screen) -> None:
    screen.backdrop("backdrop", scroll=0.25)
    screen.sprite("home", wood.home.centre_x, wood.home.bottom - 220)
    screen.tiles(wood.map)
    for lantern in wood.lanterns:
        frame = int(lantern.left <= wood.lit.left)
        screen.sprite(Sheet("lantern", 2), lantern.centre_x, lantern.bottom - 64, frame=frame)
    for acorn in wood.acorns:
        bob = 4 * math.sin(screen.ticks / 14 + acorn.left)
        screen.sprite("acorn", acorn.centre_x, acorn.centre_y + bob)
    for beetle in wood.beetles:
        box, wobble = beetle.box, 4 * math.sin(screen.ticks / 3)
        screen.sprite(
            "beetle", box.centre_x, box.bottom - 24, degrees=wobble, flip_x=beetle.facing < 0
        )
    hero = wood.hero
    frame = FIRST_STRIDE + screen.ticks // 5 % 4 if hero.speed_x else STANDING
    frame = frame if hero.on_ground else JUMPING
    screen.sprite(HERO, hero.centre_x, hero.bottom - 44, frame=frame, flip_x=hero.facing < 0)
    with screen.fixed():
        for life in range(wood.lives):
            screen.sprite("heart", 48 + 52 * life, 48)
        screen.text(screen.score, screen.width / 2, 48, size=52, font="title", colour="#ffd84a")


game = Game(
    "Acorn Trail",
    start,
    step,
    draw,
    controls=["left", "right", "up", "down", "jump"],
    blurb="Gather acorns on the way home, and hop on the beetles.",
)
