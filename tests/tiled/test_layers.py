import pytest

from pentacade.tiled.model import FLIP_DIAGONAL, FLIP_X, FLIP_Y
from tests.tiled.maps import (
    chunk_layer,
    group,
    json_map,
    load,
    object_layer,
    packed,
    tile_layer,
    xml_map,
)

CELLS = (1, 0, 2 | FLIP_X, 3 | FLIP_Y | FLIP_DIAGONAL, 0, 8)
CSV = ",\n".join(map(str, CELLS))


def xml_layer(attributes, data):
    return xml_map(f'<layer name="Ground"><data {attributes}>\n {data}\n</data></layer>')


@pytest.mark.parametrize(
    "content",
    [
        json_map(tile_layer(CELLS)),
        json_map(tile_layer([float(cell) for cell in CELLS])),
        xml_layer('encoding="csv"', CSV),
        xml_layer('encoding="csv"', CSV + ","),
        xml_layer("", "".join(f'<tile gid="{cell}"/>' if cell else "<tile/>" for cell in CELLS)),
        *(
            json_map(tile_layer(packed(CELLS, way), encoding="base64", compression=way))
            for way in ("", "zlib", "gzip")
        ),
        *(
            xml_layer(f'encoding="base64" compression="{way}"', packed(CELLS, way))
            for way in ("", "zlib", "gzip")
        ),
    ],
    ids=lambda _: "",
)
def test_every_layer_format_gives_the_same_cells_with_their_flips(content):
    level = load(content)
    assert level.layers[0].cells == CELLS
    assert sorted(level.tiles) == [1, 2, 3, 8]


def test_flip_bits_on_an_empty_cell_leave_it_empty():
    assert load(json_map(tile_layer([FLIP_X, 0, 0, 0, 0, 1]))).figures()["cells"] == 1


def test_groups_are_flattened_in_order_and_pass_on_their_look():
    inner = group(tile_layer(name="b", opacity=0.5, offsetx=1), visible=False, offsetx=2)
    outer = group(inner, {"type": "imagelayer"}, opacity=0.5, offsety=4)
    level = load(json_map(tile_layer(name="a"), outer, tile_layer(name="c")))
    assert [(each.name, each.visible, each.opacity, each.offset_px) for each in level.layers] == [
        ("a", True, 1, (0, 0)),
        ("b", False, 0.25, (3, 4)),
        ("c", True, 1, (0, 0)),
    ]


def test_an_infinite_map_is_cropped_to_its_tiles_and_its_objects_move_along():
    ground = chunk_layer((-2, -2, [0, 0, 0, 1]), (0, 0, [2, 0, 0, 0]), (900, 900, [0] * 4))
    above = chunk_layer((0, -2, [0, 0, 0, 3]))
    level = load(json_map(ground, above, object_layer({"x": -8, "y": -8}), infinite=True))
    assert (level.columns, level.rows) == (3, 2)
    assert [layer.cells for layer in level.layers] == [(1, 0, 0, 0, 2, 0), (0, 0, 3, 0, 0, 0)]
    assert level.objects[0].centre_px == (8, 8)


def test_xml_chunks_take_the_format_of_their_layer():
    chunk = f'<chunk x="-2" y="4" width="2" height="1">{packed([5, 6], "zlib")}</chunk>'
    body = f"""<layer><data encoding="base64" compression="zlib">{chunk}</data></layer>
        <layer name="empty"><data encoding="csv"/></layer>"""
    level = load(xml_map(body, attributes='infinite="1"'))
    assert [layer.cells for layer in level.layers] == [(5, 6), (0, 0)]


def test_an_infinite_map_without_tiles_keeps_its_stated_size():
    assert load(json_map(chunk_layer(), infinite=True)).layers[0].cells == (0,) * 6


def test_an_infinite_map_may_hold_a_layer_in_one_piece():
    layer = tile_layer([0, 1, 2, 0, 0, 0], width=3, height=2)
    assert load(json_map(layer, infinite=True)).layers[0].cells == (1, 2)


def test_a_layer_of_another_size_is_cut_or_padded_as_in_tiled():
    [layer] = load(json_map(tile_layer([1, 2, 3, 4, 5, 6], width=2, height=3))).layers
    assert list(layer.cells) == [1, 2, 0, 3, 4, 0]
