"""Going back in a run leaves the run that would have stopped there."""

from hypothesis import given
from hypothesis import strategies as st

from pentacade.games.imhotep.build import build_world
from pentacade.sim.dice import Dice
from pentacade.sim.history import MAX_FAR_COPIES, MAX_NEAR_COPIES, History
from pentacade.sim.input import ACTION, IDLE, JUMP, LEFT, RIGHT, Input
from pentacade.sim.run import Run
from pentacade.sim.setup import Setup
from pentacade.sim.snapshot import digest


def new_run(level="the-way-to-the-stars"):
    setup = Setup("imhotep", level, "story")
    return Run(setup, build_world(setup))


def facts_of(run):
    return run.ticks, run.spans, run.track, run.assisted, digest(run.world)


def random_inputs(dice):
    keys = dice.pick([0, LEFT, RIGHT, RIGHT | JUMP, JUMP, ACTION])
    cell = dice.pick([None, (dice.between(3, 9), dice.between(24, 29))])
    command = "heal" if dice.between(0, 12) == 0 else ""
    first = Input(keys, slot=dice.between(0, 9), place=cell, command=command)
    return [first, *[Input(keys)] * dice.between(0, 30)]


@given(st.integers(0, 2**32), st.booleans())
def test_a_run_that_went_back_is_one_that_never_went_on(seed, is_noted):
    dice, run, kept = Dice(seed), new_run(), []
    history = History(run, run.world.clone())
    for _ in range(8):
        for given_input in random_inputs(dice):
            run.step(given_input)
            kept.append(given_input)
            if is_noted:
                history.note()
        if dice.between(0, 2) == 0:
            del kept[dice.between(0, run.ticks) :]
            run.world.become(history.go_back_to(len(kept)))
    straight = new_run()
    for given_input in kept:
        straight.step(given_input)
    assert facts_of(run) == facts_of(straight)


def test_a_long_visit_keeps_a_bounded_number_of_copies_and_still_reaches_its_start():
    run = new_run("first-steps")
    history = History(run, run.world.clone())
    for _ in range(40_000):
        run.step(IDLE)
        history.note()
        assert len(history) <= MAX_FAR_COPIES + MAX_NEAR_COPIES
    assert [history.go_back_to(ticks).ticks for ticks in (39_999, 20_001, 0)] == [39_999, 20_001, 0]
