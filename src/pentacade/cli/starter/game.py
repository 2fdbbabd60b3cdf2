"""Gather pearls, and keep clear of the jellyfish. `pentacade play .` runs it from this folder."""

import math
from dataclasses import dataclass, field

from pentacade.api import Game, Rect, Run, Screen, Sheet, clamp

WIDTH, HEIGHT = 1280, 720
SWIM_SPEED = 7  # units a tick, and there are 60 ticks a second
FISH = Sheet("fish", columns=4)  # fish@2x.png holds four frames side by side


@dataclass
class Sea:
    """The state: all that changes in a run."""

    fish: Rect
    pearls: list[Rect] = field(default_factory=list)
    jellyfish: list[Rect] = field(default_factory=list)


def start(run: Run) -> Sea:
    return Sea(fish=Rect.around(280, HEIGHT / 2, 80, 50))


def step(sea: Sea, run: Run) -> None:
    fish = sea.fish
    fish.centre_x = clamp(fish.centre_x + run.steer_x * SWIM_SPEED, 60, WIDTH - 60)
    fish.centre_y = clamp(fish.centre_y + run.steer_y * SWIM_SPEED, 50, HEIGHT - 50)
    if run.ticks % 70 == 0:
        sea.pearls.append(Rect.around(WIDTH + 60, run.random.uniform(110, HEIGHT - 90), 56, 56))
    if run.ticks % 50 == 25:
        sea.jellyfish.append(Rect.around(WIDTH + 60, run.random.uniform(40, HEIGHT - 40), 56, 70))

    current = 4 + run.ticks / 900  # it grows stronger
    for pearl in list(sea.pearls):
        pearl.left -= current
        if pearl.overlaps(fish):
            sea.pearls.remove(pearl)
            run.score += 10
            run.sound("pearl")
            run.burst(pearl.centre_x, pearl.centre_y, "#fff3b0")
    for jelly in list(sea.jellyfish):
        jelly.left -= current
        jelly.top += 1.5 * math.sin(jelly.left / 70)
        if jelly.overlaps(fish):
            run.sound("sting")
            run.shake()
            run.lose()
    sea.pearls = [pearl for pearl in sea.pearls if pearl.right > -60]
    sea.jellyfish = [jelly for jelly in sea.jellyfish if jelly.right > -60]


def draw(sea: Sea, screen: Screen) -> None:
    screen.backdrop("backdrop")
    for pearl in sea.pearls:
        screen.sprite("pearl", pearl.centre_x, pearl.centre_y)
    for jelly in sea.jellyfish:
        sway = 10 * math.sin(jelly.left / 50)
        screen.sprite("jellyfish", jelly.centre_x, jelly.centre_y, degrees=sway)
    screen.sprite(FISH, sea.fish.centre_x, sea.fish.centre_y, frame=screen.ticks // 7 % 4)
    screen.sprite("pearl", 56, 56)
    screen.text(screen.score, 104, 56, size=56, font="title", align="left")


game = Game(
    "Pearl Diver",
    start,
    step,
    draw,
    controls=["left", "right", "up", "down"],
    size=(WIDTH, HEIGHT),
    blurb="Gather pearls, and keep clear of the jellyfish.",
)
