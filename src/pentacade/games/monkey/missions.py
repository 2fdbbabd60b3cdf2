"""Missions: three small goals at a time, each to be met within one climb."""

from collections.abc import Callable
from itertools import count, islice
from typing import NamedTuple

from pentacade.games.monkey.records import MISSIONS_DONE
from pentacade.games.monkey.rules.events import EventKind
from pentacade.games.monkey.rules.things import Kind
from pentacade.games.monkey.view.look import PX_PER_METRE
from pentacade.shell.game.deeds import Deeds
from pentacade.shell.store.record import Record
from pentacade.shell.texts import ngettext, number

AT_A_TIME = 3


class Task(NamedTuple):
    """A kind of mission. It comes round again with its next goal, and at last stays at the last."""

    id: str
    goals: tuple[int, ...]
    measure: Callable[[Deeds], int]
    describe: Callable[[int], str]
    """Its words, with `{n}` for the goal."""


class Mission(NamedTuple):
    """A task with one of its goals."""

    id: str
    task: Task
    goal: int

    @property
    def text(self) -> str:
        return self.task.describe(self.goal).format(n=number(self.goal))


def _metres(deeds: Deeds) -> int:
    return int(deeds.world.height_px // PX_PER_METRE)


def _viruses_darted(deeds: Deeds) -> int:
    return sum(deeds.count(EventKind.DART_HIT, kind) for kind in (Kind.VIRUS, Kind.SUPER_VIRUS))


def _rich_bits(deeds: Deeds) -> int:
    return sum(deeds.count(EventKind.BIT_TAKEN, digits) for digits in ("101", "110", "111"))


# fmt: off
TASKS = (
    Task("height", (150, 400, 700), _metres,
         lambda n: ngettext("Climb {n} m", "Climb {n} m", n)),
    Task("coffee", (1, 2, 3), lambda deeds: deeds.count(EventKind.EFFECT_BEGAN, Kind.COFFEE),
         lambda n: ngettext("Drink {n} coffee", "Drink {n} coffees", n)),
    Task("bytes", (3_000, 9_000, 16_000), lambda deeds: deeds.world.score,
         lambda n: ngettext("Have {n} byte", "Have {n} bytes", n)),
    Task("viruses", (1, 3, 6), _viruses_darted,
         lambda n: ngettext("Dart {n} virus", "Dart {n} viruses", n)),
    Task("leap", (3, 4, 5), lambda deeds: deeds.since(EventKind.BOUNCED, EventKind.BIT_TAKEN),
         lambda n: ngettext("Catch {n} bit in one leap", "Catch {n} bits in one leap", n)),
    Task("bananas", (1, 2, 3), lambda deeds: deeds.count(EventKind.EFFECT_BEGAN, Kind.BANANA),
         lambda n: ngettext("Eat {n} banana", "Eat {n} bananas", n)),
    Task("unarmed", (150, 300, 450),
         lambda deeds: _metres(deeds) if deeds.never(EventKind.DART_THROWN) else 0,
         lambda n: ngettext("Climb {n} m with no dart", "Climb {n} m with no dart", n)),
    Task("snaps", (2, 5, 10), lambda deeds: deeds.count(EventKind.BRANCH_SNAPPED),
         lambda n: ngettext("Snap {n} bare branch", "Snap {n} bare branches", n)),
    Task("rich", (1, 2, 3), _rich_bits,
         lambda n: ngettext("Catch {n} bit of 101 or more", "Catch {n} bits of 101 or more", n)),
    Task("knocks", (2, 4, 7), lambda deeds: deeds.count(EventKind.BIT_KNOCKED),
         lambda n: ngettext("Knock {n} bit away, drunk", "Knock {n} bits away, drunk", n)),
    Task("healthy", (250, 450, 650),
         lambda deeds: _metres(deeds) if deeds.never(EventKind.INFECTED) else 0,
         lambda n: ngettext("Climb {n} m with no virus", "Climb {n} m with no virus", n)),
    Task("horses", (1, 1, 2), lambda deeds: deeds.count(EventKind.DART_HIT, Kind.HORSE),
         lambda n: ngettext("Dart {n} Trojan horse", "Dart {n} Trojan horses", n)),
)
# fmt: on


class Missions:
    """The three missions of one climb: the first that the save has not seen done."""

    def __init__(self, save: Record) -> None:
        self._save = save
        done: list[str] = save.get(MISSIONS_DONE, [])
        in_order = (
            Mission(f"{task.id}-{lap + 1}", task, task.goals[min(lap, len(task.goals) - 1)])
            for lap in count()
            for task in TASKS
        )
        open_ones = (mission for mission in in_order if mission.id not in done)
        self.best = dict.fromkeys(islice(open_ones, AT_A_TIME), 0)
        """Each mission, with the nearest that this climb has come to its goal."""

    def follow(self, deeds: Deeds) -> list[Mission]:
        """Store and give those that have just been done."""
        done = []
        for mission, best in self.best.items():
            if best < mission.goal:
                self.best[mission] = min(max(best, mission.task.measure(deeds)), mission.goal)
                if self.best[mission] == mission.goal:
                    self._save.add(MISSIONS_DONE, mission.id)
                    done.append(mission)
        return done
