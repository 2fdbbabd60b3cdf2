import math

from pentacade.sim.vector import ONE, Vector, direction


def test_the_direction_table_agrees_with_trigonometry():
    for degrees in range(-400, 400):
        angle = math.radians(degrees)
        assert direction(degrees) == (round(math.cos(angle) * ONE), round(math.sin(angle) * ONE))


def test_vectors_treat_left_and_right_alike():
    assert Vector(7, -7).scaled(1, 2) == (3, -3)
    assert Vector(-3, 4).resized(1000) == (-600, 800)
    assert Vector(1, 1).resized(1000) == (707, 707)
    assert Vector().resized(5) == (5, 0)


def test_a_positive_turn_is_clockwise_on_the_screen():
    right = Vector(100, 0)
    assert right.turned(90) == (0, 100)
    assert right.cross(right.turned(10)) > 0
