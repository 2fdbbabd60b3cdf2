"""Builds one folder's images and `pictures.json` from declarations."""

import io
import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from art.build.atlas import Atlas, atlases
from art.build.cutout import Cutout, bleed, cut_out
from art.build.declare import Declaration, GridSheet, Sprite, TextFile
from art.build.output import manifest_bytes, publish
from art.build.packing import Corner
from art.build.render import render
from pentacade.sim.errors import InputError

MANIFEST = "pictures.json"


def build_pictures(declarations: Sequence[Declaration], folder: Path) -> list[Path]:
    _refuse_repeats(declarations)
    cutouts = {each.name: cut_out(each) for each in declarations if isinstance(each, Sprite)}
    extras = {each.path: _content(each) for each in declarations if not isinstance(each, Sprite)}
    images = list(atlases([cutouts[name] for name in sorted(cutouts)]))
    sprites = {
        name: _entry(cutouts[name], index, corner)
        for index, atlas in enumerate(images)
        for name, corner in atlas.corners.items()
    }
    manifest = {
        "images": [_image_entry(atlas) for atlas in images],
        "sprites": dict(sorted(sprites.items())),
        "extras": sorted(extras),  # only so that the next build knows which files are its own
    }
    files = {atlas.file: atlas.webp() for atlas in images} | extras
    return publish(folder, files | {MANIFEST: manifest_bytes(manifest)}, _made_before(folder))


def grid_image(sheet: GridSheet) -> Image.Image:
    cells = {
        index: render(svg, sheet.box, sheet.density, sheet.path)
        for index, svg in sheet.cells.items()
    }
    width, height = cells[max(cells)].size
    image = Image.new("RGBA", (width * sheet.columns, height * (max(cells) // sheet.columns + 1)))
    for index, cell in cells.items():
        row, column = divmod(index, sheet.columns)
        image.paste(bleed(cell), (column * width, row * height))
    return image


def _content(extra: GridSheet | TextFile) -> bytes:
    if isinstance(extra, TextFile):
        return extra.text.encode()
    png = io.BytesIO()
    grid_image(extra).save(png, "PNG")
    return png.getvalue()


def _image_entry(atlas: Atlas) -> dict[str, object]:
    entry: dict[str, object] = {"file": atlas.file, "smooth": atlas.encoding.smooth}
    return entry | {"group": atlas.group} if atlas.group else entry


def _entry(cutout: Cutout, image_index: int, corner: Corner) -> dict[str, object]:
    return {
        "image": image_index,
        "rect": [*corner, *cutout.image.size],
        "origin": [round(each, 2) + 0.0 for each in cutout.origin_px],
        "density": cutout.density,
        "border": cutout.border_px,
    }


def _refuse_repeats(declarations: Sequence[Declaration]) -> None:
    names = Counter(each.name if isinstance(each, Sprite) else each.path for each in declarations)
    for name, count in names.items():
        if count > 1:
            raise InputError(f"{name!r} is declared {count} times; give each its own name.")


def _made_before(folder: Path) -> list[str]:
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
    except (FileNotFoundError, json.JSONDecodeError):  # rebuilding is the cure for a bad merge
        return []
    return [image["file"] for image in manifest["images"]] + list(manifest["extras"])
