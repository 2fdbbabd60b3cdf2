import pytest

from art.build.render import render
from art.vector.colour import channels, ink, mix
from art.vector.lettering import advances, lettering
from art.vector.light import drop_shadow
from art.vector.paint import clip, erase, fill, linear, place
from art.vector.shapes import Box, ellipse, number, rectangle
from art.vector.toon import toon
from art.vector.typeface import Typeface

BOX = Box.centred(40)
SQUARE = rectangle(*BOX)


def test_colours_mix_from_short_or_long_hex():
    assert mix("#000", "#ff8040", 0.5) == "#804020"


def test_numbers_hide_rounding_noise_and_the_sign_of_zero():
    assert [number(each) for each in (0.1 + 0.2, -1e-17, 1600.0)] == ["0.3", "0", "1600"]


def test_a_drawing_does_not_depend_on_what_was_drawn_before():
    first = toon(SQUARE, "#f80")
    toon(ellipse(0, 0, 5), "#08f")
    assert toon(SQUARE, "#f80") == first


def test_two_gradients_in_one_drawing_keep_their_own_colours():
    left = fill(rectangle(-20, -20, 20, 40), linear("#f00", "#f00"))
    right = fill(rectangle(0, -20, 20, 40), linear("#00f", "#00f"))
    image = render(left + right + left, BOX)
    assert image.getpixel((5, 20)) == (255, 0, 0, 255)
    assert image.getpixel((35, 20)) == (0, 0, 255, 255)


def test_toon_inks_the_edge_and_lights_from_the_upper_left():
    image = render(toon(rectangle(-15, -15, 30, 30), "#f08040"), BOX)
    assert image.getpixel((4, 20))[:3] == channels(ink("#f08040"))
    assert sum(image.getpixel((6, 6))) > sum(image.getpixel((33, 33)))


def test_clip_keeps_what_erase_removes():
    paper, disc = fill(SQUARE, "#fff"), ellipse(0, 0, 10)
    kept, holed = render(clip(disc, paper), BOX), render(erase(paper, fill(disc, "#000")), BOX)
    assert [kept.getpixel(at)[3] for at in ((20, 20), (2, 2))] == [255, 0]
    assert [holed.getpixel(at)[3] for at in ((20, 20), (2, 2))] == [0, 255]


def test_place_turns_clockwise_before_it_moves():
    bar = fill(rectangle(0, 0, 10, 2), "#fff")
    assert render(place(bar, 5, 0, degrees=90), BOX).getbbox() == (23, 20, 25, 30)


def test_lettering_is_kerned_and_centred_on_its_baseline():
    face = Typeface("Lilita One")
    assert advances("ke", face, 1000)[0] == advances("k", face, 1000)[0] - 25
    left, _, right, bottom = render(fill(lettering("H", face, 24), "#fff"), BOX).getbbox()
    assert ((left + right) / 2, bottom) == pytest.approx((20, 20), abs=1)


def test_a_drop_shadow_is_the_colour_asked_for():
    block = fill(rectangle(-15, -15, 30, 20), "#fff")
    image = render(drop_shadow(block, "#200810", x=0, y=7, softness=0.5, opacity=1), BOX)
    assert image.getpixel((20, 28)) == pytest.approx((0x20, 0x08, 0x10, 255), abs=2)
    assert image.getpixel((20, 15)) == (255, 255, 255, 255)
