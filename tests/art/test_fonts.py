import json

import pytest
from fontTools.ttLib import TTFont

from art.build.fonts import build_fonts
from art.vector.typeface import Typeface
from pentacade.sim.errors import InputError


def test_a_variable_font_becomes_one_latin_weight_with_metrics_and_licence(tmp_path):
    build_fonts({"body": Typeface("Fredoka", 600)}, tmp_path)
    body = json.loads((tmp_path / "fonts.json").read_bytes())["body"]
    font = TTFont(tmp_path / body["file"])
    assert "fvar" not in font
    assert font["OS/2"].usWeightClass == 600
    assert set("Aéœ×’…") <= set(body["advances"])
    assert "א" not in body["advances"]
    assert body["advances"]["A"] == font["hmtx"]["A"][0]
    assert body["kerning"]["AV"] < 0
    assert 0.6 < body["cap_height"] / body["em"] < 0.8
    assert "Open Font License" in (tmp_path / "fonts/fredoka-600.licence.txt").read_text()


def test_a_cut_font_gives_up_its_reserved_name_and_keeps_its_copyright(tmp_path):
    build_fonts({"title": Typeface("Lilita One")}, tmp_path)
    names = TTFont(tmp_path / "fonts/lilita-one-400.ttf")["name"]
    assert "Lilita" not in names.getBestFullName()
    assert "Copyright" in names.getDebugName(0)


def test_a_font_no_longer_declared_is_removed(tmp_path):
    build_fonts({"title": Typeface("Lilita One")}, tmp_path)
    build_fonts({}, tmp_path)
    assert list(tmp_path.glob("fonts/*")) == []


@pytest.mark.parametrize("typeface", [Typeface("Unheard Of"), Typeface("Lilita One", 900)])
def test_a_missing_family_or_weight_is_named(tmp_path, typeface):
    with pytest.raises(InputError, match=f"{typeface.family} at weight {typeface.weight}"):
        build_fonts({"body": typeface}, tmp_path)


def test_a_pixel_font_lies_on_its_grid_and_keeps_its_accents_apart(tmp_path):
    build_fonts({"body": Typeface("Play", 700, em_px=12)}, tmp_path)
    font = TTFont(tmp_path / "fonts/play-700.ttf")
    pixel, names = font["head"].unitsPerEm // 12, font.getBestCmap()
    shapes = {tuple(font["glyf"][names[ord(letter)]].coordinates) for letter in "eéèêë"}
    assert len(shapes) == 5
    assert {along % pixel for shape in shapes for point in shape for along in point} == {0}


def test_the_tail_of_a_pixel_q_leaves_no_gap_in_its_word(tmp_path):
    build_fonts({"title": Typeface("Cinzel", 800, em_px=16)}, tmp_path)
    advances = json.loads((tmp_path / "fonts.json").read_bytes())["title"]["advances"]
    assert advances["Q"] == advances["O"]
