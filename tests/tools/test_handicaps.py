from itertools import groupby

from pentacade.sim.input import ACTION, RIGHT, Input
from pentacade.tools.handicaps import with_jitter, with_reaction_delay
from tests.support.toy import ToyWorld


def inputs_of(bot, ticks):
    """What the bot does in a world whose `x` counts the ticks."""
    world, inputs = ToyWorld(), []
    for world.x in range(ticks):
        inputs.append(bot(world))
    return inputs


def test_a_late_bot_answers_a_quarter_of_a_second_after_the_news():
    inputs = inputs_of(with_reaction_delay(lambda world: Input(RIGHT * (world.x >= 20))), 60)
    assert inputs.index(Input(RIGHT)) == 35


def test_a_late_bot_can_be_told_what_it_knows_at_once():
    bot = with_reaction_delay(lambda gap: Input(slot=gap), lambda then, now: now.x - then.x)
    assert [given.slot for given in inputs_of(bot, 20)] == [*range(16), 15, 15, 15, 15]


def test_rough_steering_is_held_for_a_while_and_is_near_the_mark():
    inputs = inputs_of(with_jitter(lambda _world: Input(axis_x=8), seed=1), 600)
    assert {given.steer_x for given in inputs} == set(range(3, 14))
    assert {given.steer_y for given in inputs} == {0}
    assert min([len(list(same)) for _given, same in groupby(inputs)][:-1]) >= 4


def test_rough_steering_is_the_same_for_one_seed_and_leaves_buttons_alone():
    def play(seed):
        return inputs_of(
            with_jitter(lambda world: Input(RIGHT | ACTION * (world.x % 2)), seed), 100
        )

    assert play(1) == play(1) != play(2)
    assert [given.held for given in play(1)] == [0, ACTION] * 50
