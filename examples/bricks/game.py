"""A brick breaker, steered by mouse, finger, keys or pad: `pentacade play examples/bricks`."""

import math
from dataclasses import dataclass, field

from pentacade.api import Control, Game, Rect, Run, Screen, Sheet, clamp

WIDTH, HEIGHT, CEILING = 720, 1080, 96
PADDLE_SPEED, WIDEST_BOUNCE = 13, math.radians(62)
BRICK = Sheet("bricks", columns=7)
COLOURS = ["#ff5a6e", "#ff9a3c", "#ffd84a", "#5fdc7a", "#4cb8ff", "#c8d4ec", "#c8d4ec"]
ARMOURED, CRACKED = 5, 6

# A digit is a brick, and its frame of the sheet.
WALLS = [
    [".00...00.", "0110.0110", "012101210", "012222210", ".0122210.", "..01210..", "...010..."],
    ["..3...3..", "...333...", "..33333..", ".3533353.", "333333333", "3.44444.3", "3.4...4.3"],
    ["5.5.5.5.5", "555555555", "5.......5", "5.22122.5", "5.10001.5", "5.......5", "5444.4445"],
]


@dataclass
class Brick:
    box: Rect
    kind: int


@dataclass
class Court:
    paddle: Rect = field(default_factory=lambda: Rect.around(WIDTH / 2, HEIGHT - 150, 140, 28))
    ball: Rect = field(default_factory=lambda: Rect(0, 0, 24, 24))
    speed_x: float = 0
    speed_y: float = 0
    """0 while the ball rests on the paddle."""
    bricks: list[Brick] = field(default_factory=list)
    trail: list[tuple[float, float]] = field(default_factory=list)
    wall: int = 0
    lives: int = 3
    streak: int = 0


def start(run: Run) -> Court:
    court = Court()
    build_wall(court)
    return court


def build_wall(court: Court) -> None:
    for row, line in enumerate(WALLS[court.wall]):
        for column, mark in enumerate(line):
            if mark != ".":
                court.bricks.append(
                    Brick(Rect(36 + 72 * column, 190 + 38 * row, 72, 38), int(mark))
                )
    rest_ball(court)


def rest_ball(court: Court) -> None:
    court.speed_x = court.speed_y = 0
    court.ball.centre_x, court.ball.bottom = court.paddle.centre_x, court.paddle.top
    court.trail.clear()


def step(court: Court, run: Run) -> None:
    paddle = court.paddle
    if run.pointer.moved:
        paddle.centre_x = run.pointer.x
    paddle.left = clamp(paddle.left + run.steer_x * PADDLE_SPEED, 0, WIDTH - paddle.width)
    if court.speed_y:
        fly(court, run)
    else:
        rest_ball(court)
        if run.pressed("action") or run.pointer.released:
            send_up(court, run, run.random.uniform(-0.4, 0.4))


def send_up(court: Court, run: Run, lean: float) -> None:
    """`lean` is from -1 for far left to 1 for far right."""
    speed, angle = min(9 + run.score / 800, 15), lean * WIDEST_BOUNCE
    court.speed_x, court.speed_y = speed * math.sin(angle), -speed * math.cos(angle)
    court.streak = 0
    run.sound("bounce")


def fly(court: Court, run: Run) -> None:
    ball, paddle = court.ball, court.paddle
    court.trail = [*court.trail[-7:], (ball.centre_x, ball.centre_y)]
    # One axis at a time, so that a hit says which way to bounce.
    ball.left += court.speed_x
    if ball.left < 0 or ball.right > WIDTH or hit_brick(court, run):
        ball.left -= court.speed_x
        court.speed_x *= -1
        run.sound("bounce", 0.4)
    ball.top += court.speed_y
    if ball.top < CEILING or hit_brick(court, run):
        ball.top -= court.speed_y
        court.speed_y *= -1
        run.sound("bounce", 0.4)

    if court.speed_y > 0 and ball.overlaps(paddle):
        send_up(court, run, clamp((ball.centre_x - paddle.centre_x) / 80, -1, 1))
    elif ball.top > HEIGHT:
        lose_ball(court, run)
    elif not court.bricks:
        next_wall(court, run)


def hit_brick(court: Court, run: Run) -> bool:
    brick = next((each for each in court.bricks if each.box.overlaps(court.ball)), None)
    if not brick:
        return False
    x, y, colour = brick.box.centre_x, brick.box.centre_y, COLOURS[brick.kind]
    run.burst(x, y, colour, gravity=1)
    if brick.kind == ARMOURED:
        brick.kind = CRACKED
        return True
    court.bricks.remove(brick)
    court.streak += 1
    run.score += 10 * court.streak
    run.popup(10 * court.streak, x, y)
    run.sound("break")
    return True


def lose_ball(court: Court, run: Run) -> None:
    court.lives -= 1
    run.sound("lose")
    run.shake(14)
    if court.lives:
        rest_ball(court)
    else:
        run.lose()


def next_wall(court: Court, run: Run) -> None:
    run.sound("clear")
    if court.wall == len(WALLS) - 1:
        run.win()
    else:
        court.wall += 1
        build_wall(court)


def draw(court: Court, screen: Screen) -> None:
    screen.backdrop("backdrop")
    for brick in court.bricks:
        screen.sprite(BRICK, brick.box.centre_x, brick.box.centre_y, frame=brick.kind)
    for age, (x, y) in enumerate(court.trail):
        screen.circle(x, y, 4 + age, "#7df0ff", alpha=age / 20)
    screen.sprite("paddle", court.paddle.centre_x, court.paddle.centre_y)
    screen.sprite("ball", court.ball.centre_x, court.ball.centre_y)
    if not court.speed_y:
        screen.text("Tap, click or press Space", WIDTH / 2, 700, size=40)
    with screen.fixed():
        screen.rect(Rect(0, 0, WIDTH, CEILING), "#0c0824", alpha=0.8)
        screen.line((0, CEILING), (WIDTH, CEILING), "#7df0ff", width=4)
        screen.text(screen.score, WIDTH / 2, 48, size=54, font="title", colour="#ffd84a")
        for life in range(court.lives):
            screen.sprite("ball", 44 + 42 * life, 48)


def bot(court: Court) -> str:
    """Stays under the ball, a little to one side so that it leans toward a brick."""
    lean = clamp((court.bricks[-1].box.centre_x - court.ball.centre_x) / 12, -50, 50)
    return f"+action pointer={round(clamp(court.ball.centre_x - lean, 0, WIDTH - 1))},900"


game = Game(
    "Bricks",
    start,
    step,
    draw,
    controls=["left", "right", Control("action", "Serve")],
    pointer=True,
    size=(WIDTH, HEIGHT),
    blurb="Three walls, three balls. Each brick of a rally is worth more.",
    accent="#7df0ff",
    bot=bot,
)
