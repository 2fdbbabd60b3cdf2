"""Renders SVG to pixels with resvg."""

import io

import resvg_py
from PIL import Image

from art.build.cache import cached
from art.vector.paint import Svg
from art.vector.shapes import Box, numbers
from pentacade.sim.errors import InputError


def render(drawing: Svg, box: Box, density: float = 1, name: str = "drawing") -> Image.Image:
    """A box of a drawing as pixels. It fills the image exactly, so that tiles always meet."""
    width_px, height_px = (max(1, round(size * density)) for size in (box.width, box.height))
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width_px}" height="{height_px}" '
        f'viewBox="{numbers(*box)}" preserveAspectRatio="none">{drawing}</svg>'
    )

    def run_resvg() -> bytes:
        try:
            return resvg_py.svg_to_bytes(svg_string=document, skip_system_fonts=True)
        except ValueError as error:
            raise InputError(f"{name!r} is not valid SVG ({error}); mend its drawing.") from None

    png = cached(run_resvg, document, resvg_py.__version__)
    return Image.open(io.BytesIO(png)).convert("RGBA")
