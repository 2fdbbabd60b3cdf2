import pytest
from hypothesis import given
from hypothesis import strategies as st

from pentacade.shell.texts import SHELL_FOLDER, use_language
from pentacade.sim.errors import InputError
from pentacade.sim.input import ACTION, JUMP, LEFT, RIGHT, UP, Input
from pentacade.sim.script import expand, extend, read_script, write_script


def inputs_of(text):
    return list(expand(read_script(text)))


def test_a_control_on_consecutive_lines_is_pressed_once():
    assert inputs_of("2 right\n1 right up\n1  # rest\n") == [
        Input(RIGHT, RIGHT),
        Input(RIGHT),
        Input(RIGHT | UP, UP),
        Input(),
    ]


def test_slot_and_place_act_on_the_first_tick_while_an_axis_lasts():
    assert inputs_of("2 slot=2 place=12,7 axis=-16") == [
        Input(axis_x=-16, slot=2, place=(12, 7)),
        Input(axis_x=-16),
    ]


def test_a_plus_is_a_tap_shorter_than_a_tick():
    assert inputs_of("2 +jump") == [Input(0, JUMP), Input()]


def test_the_second_player_has_the_same_words_behind_a_prefix():
    assert inputs_of("2 left p2.right\n1 right P2.right p2.+action p2.axis_y=3\n1") == [
        Input(LEFT, LEFT, second=Input(RIGHT, RIGHT)),
        Input(LEFT, second=Input(RIGHT)),
        Input(RIGHT, RIGHT, second=Input(RIGHT, ACTION, axis_y=3)),
        Input(),
    ]


def test_a_script_may_be_typed_loosely():
    loose = "\ufeff  3\tRight  PLACE = 1, 2\r\n\r\n0 up\r\n"
    assert inputs_of(loose) == inputs_of("3 right place=1,2")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("right", "tick count"),
        ("-1", "tick count"),
        ("2.5 left", "tick count"),
        ("3 rihgt", "'rihgt' is not a control"),
        ("3 axis=17", "from -16 to 16"),
        ("3 slot=0", "from 1 to 9"),
        ("3 place=4", "COLUMN,ROW"),
        ("3 left=1", "takes no value"),
        ("3 p2.rihgt", "'rihgt' is not a control"),
        ("3 p3.left", "'p3.left' is not a control"),
        ("3 p2.command=win", "leave out its p2 prefix"),
        ("2592000", "twelve hours"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(line, cause):
    with pytest.raises(InputError, match=f"walk.txt, line 2: .*{cause}"):
        read_script(f"1\n{line}", "walk.txt")


ANY_INPUT = st.builds(
    Input,
    held=st.integers(0, 63),
    pressed=st.integers(0, 63),
    axis_x=st.integers(-16, 16),
    axis_y=st.integers(-16, 16),
    slot=st.integers(0, 9),
    place=st.none() | st.tuples(st.integers(-5, 99), st.integers(-5, 99)),
    command=st.text(max_size=8),
    second=st.none(),
    pointer=st.none() | st.tuples(st.integers(-5, 999), st.integers(-5, 999)),
    click=st.sampled_from(["", "down", "up"]),
)
ANY_PAIR = st.builds(
    lambda first, second: first.beside(second._replace(command="")), ANY_INPUT, ANY_INPUT
)


@given(st.lists(st.tuples(ANY_INPUT | ANY_PAIR, st.integers(1, 3)), max_size=12))
def test_any_recording_survives_being_written_and_read(repeats):
    played, spans, held = [], [], 0
    for raw, times in repeats:
        for _ in range(times):
            played.append(raw.after(held))
            held = raw.held_by_all
            extend(spans, played[-1])
    assert inputs_of(write_script(spans)) == played


def test_a_pointer_and_its_click_happen_once_and_are_written_back():
    text = "3 left pointer=0,-4 click=down\n1 click=up\n"
    inputs = list(expand(read_script(text)))
    assert [(each.pointer, each.click) for each in inputs] == [
        ((0, -4), "down"),
        (None, ""),
        (None, ""),
        (None, "up"),
    ]
    assert write_script(read_script(text)) == text


def test_a_bad_line_is_explained_in_the_players_language():
    use_language("de", [SHELL_FOLDER])
    with pytest.raises(InputError, match="a, Zeile 2: 'hop' ist keine Eingabe"):
        read_script("1 left\n2 hop", "a")
