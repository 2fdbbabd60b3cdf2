"""The Phaser page that ours is measured against."""

import json
from pathlib import Path
from typing import Any

from benchmarks.browser import scene
from pentacade.catalogue import GAMES
from pentacade.hosts.web.build.contents import first_media
from pentacade.hosts.web.build.npm import Package
from pentacade.shell.assets import PACKAGE_FOLDER, Assets

PHASER_3 = Package(
    "phaser",
    "3.90.0",
    "sha512-/cziz/5ZIn02uDkC9RzN8VF9x3Gs3XdFFf9nkiMEQT3p7hQlWuyjy4QWosU802qqno2YSLn2BfqwOKLv/sSVfQ==",
)
PHASER_4 = Package(
    "phaser",
    "4.3.0",
    "sha512-3/VFxWdV8JAS2CFrvYkvnzVb893g4fKEhFaSpcYCJZ58vxDFYrdVi8/q8dVrI0+bvYON4emLxDf2s0uirufBgQ==",
)
_SCRIPT = "dist/phaser.min.js"
_NAMES = Assets(lambda _request: None, ()).bundle
MOVERS = scene.cast([name for name in _NAMES.sprites if name.startswith("icon/")])
_DRAWN = [scene.BACKDROP, scene.PANEL, scene.LIFE, *(mover["name"] for mover in MOVERS)]


def phaser_site(package: Package) -> dict[str, bytes]:
    media = first_media(GAMES)
    plan = {
        "images": [path for path, kind in media.items() if kind == "image"],
        "fonts": {name: font.path for name, font in _NAMES.fonts.items()},
        "sprites": {name: _sprite(name) for name in _DRAWN},
        "backdrop": scene.BACKDROP,
        "movers": MOVERS,
        "framesPerScore": scene.FRAMES_PER_SCORE,
        "map": {
            "rows": scene.tile_rows(),
            "tile": scene.TILE,
            "sheet": _NAMES.sprites[scene.BACKDROP].source.image,
            "speed": scene.SCROLL_A_FRAME,
        },
        "hud": {"panel": scene.PANEL, "life": scene.LIFE},
    }
    page = (
        f'<!doctype html><link rel=icon href="data:,"><body style="margin:0">'
        f"<script>plan = {json.dumps(plan)}</script>"
        f'<script src="{_SCRIPT}"></script><script src="phaser.js"></script>'
    )
    return {
        "index.html": page.encode(),
        "phaser.js": Path(__file__).with_name("phaser.js").read_bytes(),
        **package.files([_SCRIPT]),
        **{path: (PACKAGE_FOLDER / path).read_bytes() for path in media},
    }


def _sprite(name: str) -> dict[str, Any]:
    source = _NAMES.sprites[name].source
    return {
        "image": source.image,
        "rect": (source.left_px, source.top_px, source.width_px, source.height_px),
        "origin": (source.origin_x_px, source.origin_y_px),
        "density": source.density,
        "border": round(_NAMES.sprites[name].border * source.density),
    }
