from collections import Counter

from pentacade.sim.dice import Dice
from pentacade.sim.units import approach, divide


def test_the_dice_give_splitmix64s_known_answers():
    dice = Dice(1234567)
    assert [dice.roll() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_a_clone_rolls_on_alike_and_apart():
    dice = Dice(5)
    dice.roll()
    clone = dice.clone()
    assert [dice.roll(), dice.roll()] == [clone.roll(), clone.roll()]


def test_between_reaches_both_ends_and_no_further():
    dice = Dice(1)
    assert {dice.between(-2, 2) for _ in range(200)} == {-2, -1, 0, 1, 2}


def test_a_weighted_pick_follows_the_weights():
    dice = Dice(2)
    picks = Counter(dice.pick_weighted([("a", 1), ("never", 0), ("b", 3)]) for _ in range(4000))
    assert picks.keys() == {"a", "b"}
    assert 900 < picks["a"] < 1100


def test_a_shuffle_keeps_every_item():
    shuffled = Dice(3).shuffled(range(20))
    assert shuffled != list(range(20))
    assert sorted(shuffled) == list(range(20))


def test_left_and_right_round_alike():
    assert (divide(7, 2), divide(-7, 2)) == (3, -3)
    assert (approach(3, 0, 5), approach(-3, 0, 5), approach(-9, 0, 5)) == (0, 0, -4)
