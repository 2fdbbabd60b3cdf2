"""Where Tiled draws a tile. Drawing and collisions both ask here, so that they agree."""

from pentacade.tiled.model import FLIP_DIAGONAL, Box, Layer, Tile, TiledMap


def drawn_box_px(tile: Tile, cell_size_px: tuple[int, int], flip_bits: int = 0) -> Box:
    """The box of a tile in a layer, measured from the top left of its cell.

    A tile stands on its cell's lower left corner, so a large one reaches up and to the right.
    """
    own_width, own_height = (max(side, 1) for side in tile.rect_px[2:])
    room_width, room_height = cell_size_px if tile.fits_grid else (own_width, own_height)
    width, height = fitted_px(tile, (room_width, room_height))
    x = room_width / 2 + tile.offset_px[0] * width / own_width
    y = cell_size_px[1] - room_height / 2 + tile.offset_px[1] * height / own_height
    if flip_bits & FLIP_DIAGONAL:
        turn = (room_height - room_width) / 2
        x, y, width, height = x + turn, y + turn, height, width
    return x - width / 2, y - height / 2, width, height


def fitted_px(tile: Tile, room_px: tuple[float, float]) -> tuple[float, float]:
    """The size of a tile that is drawn in this much room: all of it, unless it keeps its shape."""
    if not tile.keeps_aspect:
        return room_px
    width, height = (max(side, 1) for side in tile.rect_px[2:])
    scale = min(room_px[0] / width, room_px[1] / height)
    return width * scale, height * scale


def shift_in_cells(tiled: TiledMap, layer: Layer) -> tuple[int, int]:
    """A layer's offset, to the nearest whole cell."""
    (across, down), (width, height) = layer.offset_px, tiled.tile_size_px
    return int((across + width / 2) // width), int((down + height / 2) // height)
