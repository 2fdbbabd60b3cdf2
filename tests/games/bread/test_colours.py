import gc
import weakref
from dataclasses import replace

from pentacade.games.bread.rules.events import EventKind
from pentacade.games.bread.rules.gates import Gates
from pentacade.games.bread.rules.layout import Colour
from pentacade.sim.input import Input
from tests.support.bread_rooms import feet, play, room

HOP = "8 jump; 40"
DOORS = """
    ......R..B.
    ......R..B.
    ......R..B.
    Sr.b.rR..B.
    ###########
"""


def walk(tiles):
    return f"{round(abs(tiles) * 12.5)} {'right' if tiles > 0 else 'left'}; 8"


def test_every_barrier_starts_closed_and_walking_past_a_button_does_not_press_it():
    world = room(DOORS)
    assert play(world, "200 right") == []
    assert world.report()["open_color"] is None
    assert feet(world)[0] < 6


def test_landing_on_a_button_opens_its_colour_alone():
    world = room(DOORS)
    events = play(world, f"{walk(1)}; {HOP}; 200 right")
    assert events.count(EventKind.BUTTON_PRESSED) == events.count(EventKind.COLOUR_CHANGED) == 1
    assert world.report()["open_color"] == "red"
    assert 8 < feet(world)[0] < 9


def test_another_colour_closes_the_first_and_raises_its_button():
    world = room(DOORS)
    play(world, f"{walk(1)}; {HOP}; {walk(2)}; {HOP}")
    assert world.gates.pressed == ((3, 3), Colour.BLUE)
    assert (world.gates.is_open((6, 3)), world.gates.is_open((9, 3))) == (False, True)


def test_a_second_button_of_the_open_colour_goes_down_and_moves_no_barrier():
    world = room(DOORS)
    play(world, f"{walk(1)}; {HOP}; {walk(4)}")
    events = play(world, HOP)
    assert EventKind.BUTTON_PRESSED in events
    assert EventKind.COLOUR_CHANGED not in events
    assert world.gates.pressed.cell == (5, 3)


def test_landing_on_the_pressed_button_does_nothing():
    world = room(DOORS)
    play(world, f"{walk(1)}; {HOP}")
    assert EventKind.BUTTON_PRESSED not in play(world, HOP)


def test_jumping_up_through_a_button_does_not_press_it_until_the_way_down():
    world = room("...\n...\n.r.\n.-.\n.S.\n###")
    assert EventKind.BUTTON_PRESSED not in play(world, "20 jump")
    assert world.open_colour is None


def test_of_two_buttons_side_by_side_the_nearer_is_pressed():
    world = room("....\n....\nSrb.\n####")
    play(world, f"{walk(1.7)}; {HOP}")
    assert world.open_colour is Colour.BLUE


def test_a_map_with_a_pressed_button_starts_with_that_colour_open():
    world = room("...R.\nSp.R.\n#####")
    assert world.open_colour is Colour.RED
    play(world, "44 right")
    assert feet(world)[0] > 3.5


def test_a_barrier_painted_open_still_starts_closed():
    world = room("..o.\nS.o.\n####")
    play(world, "60 right")
    assert feet(world)[0] < 2


def test_a_closed_barrier_is_a_floor_until_it_opens():
    world = room("...\n.S.\n...\n.r.\n#R#\n#.#\n###")
    play(world, "90")
    assert feet(world)[1] == 6


def test_a_closing_barrier_stays_passable_until_the_hero_has_left_it():
    world = room("....R..\n....R..\nSp.bR..\n#######")
    play(world, f"{walk(3.5)}; 1 jump; 40")
    assert world.open_colour is Colour.BLUE
    assert world.gates.is_open((4, 2))
    play(world, f"{walk(1.5)}; 60 left")
    assert not world.gates.is_open((4, 2))
    assert feet(world)[0] > 5


def test_a_solid_button_is_pressed_by_landing_on_its_top():
    solid_button = {"r": {"button": True, "solid": True, "color": "red"}}
    world = room("...\n...\n...\nSr.\n###", tiles=solid_button)
    play(world, "30 right")
    assert world.open_colour is None
    play(world, "20 right jump; 30")
    assert world.open_colour is Colour.RED


def test_a_change_of_colour_tells_which_was_open_before():
    world = room("..S\n...\np.b\n###")
    events = [event for _ in range(60) for event in world.step(Input())]
    said = {event.kind: event.subject for event in events}
    assert (said[EventKind.BUTTON_PRESSED], said[EventKind.COLOUR_CHANGED]) == ("blue", "red")


def test_the_grids_of_a_level_do_not_keep_it_in_memory():
    world = room(DOORS)
    edited = replace(world.layout)
    Gates.around(world.hero, edited, None, 0)
    layout = weakref.ref(edited)
    del edited
    gc.collect()
    assert layout() is None
