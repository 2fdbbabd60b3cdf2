"""A world being played, with the record of how it got where it is."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pentacade.sim.input import Input
from pentacade.sim.script import InputSpan, extend
from pentacade.sim.setup import Setup
from pentacade.sim.snapshot import digest
from pentacade.sim.world import Bot, Event, Outcome, Scrolling, World

if TYPE_CHECKING:
    from pentacade.sim.replay import Replay

W = TypeVar("W", bound=World)

TRACK_EVERY_TICKS = 6


class Run(Generic[W]):
    """A world in play, with the inputs and the track that a replay needs."""

    def __init__(self, setup: Setup, world: W) -> None:
        self.setup = setup
        self.world = world
        self.ticks = 0
        self.spans: list[InputSpan] = []
        self._locate = (
            world.track_position if isinstance(world, Scrolling) else world.player_position
        )
        self.track = [self._locate()]
        self.assisted = bool(setup.assists)
        self.earlier: tuple[Replay, ...] = ()
        """The runs that this one carries on from, such as the earlier fights of a streak."""
        self._held = 0

    def carry_on_from(self, earlier: "tuple[Replay, ...]") -> None:
        self.earlier = earlier
        self.assisted |= any(leg.assisted for leg in earlier)

    @property
    def over(self) -> bool:
        return self.world.outcome is not Outcome.PLAYING

    def step(self, given: Input) -> list[Event]:
        given = given.after(self._held)
        self._held = given.held_by_all
        extend(self.spans, given)
        events = self.world.step(given)
        self.ticks += 1
        if given.command:
            self.assisted = True
        if self.ticks % TRACK_EVERY_TICKS == 0:
            self.track.append(self._locate())
        return events

    def play(self, inputs: Iterable[Input]) -> None:
        """Step until the inputs or the run end."""
        for given in inputs:
            if self.over:
                return
            self.step(given)

    def shorten(self, ticks: int) -> None:
        """Forget all that was recorded after this many ticks. The world is left to the caller."""
        dropped_a_command = False
        while self.ticks > ticks:
            last = self.spans.pop()
            self.ticks -= last.ticks
            if self.ticks < ticks:
                self.spans.append(last._replace(ticks=ticks - self.ticks))
                self.ticks = ticks
            dropped_a_command |= bool(last.first.command)
        del self.track[1 + ticks // TRACK_EVERY_TICKS :]
        self._held = self.spans[-1].first.held_by_all if self.spans else 0
        if dropped_a_command and not self.setup.assists:
            self.assisted = any(span.first.command for span in self.spans)

    def inputs_of(self, bot: Bot) -> Iterator[Input]:
        while not self.over:
            yield bot(self.world)

    def summary(self) -> dict[str, Any]:
        """What `simulate` prints. Its keys are public."""
        x, y, per_unit = self.world.player_position()
        player = (x, y) if per_unit == 1 else (round(x / per_unit, 4), round(y / per_unit, 4))
        return {
            "game": self.setup.game,
            "level": self.setup.level,
            "mode": self.setup.mode,
            "seed": self.setup.seed,
            "ticks": self.ticks,
            "outcome": self.world.outcome.value,
            "score": self.world.score,
            "digest": digest(self.world),
            "player": dict(zip("xy", player, strict=True)),
            "state": self.world.report(),
        }
