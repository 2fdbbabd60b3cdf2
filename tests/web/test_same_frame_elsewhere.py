"""Both of the page's brushes give the desktop's picture in Firefox and in WebKitGTK too."""

import io
import re
from base64 import b64decode, b64encode
from dataclasses import replace
from functools import cache

import pytest
from PIL import Image

from pentacade.catalogue import GAMES
from pentacade.hosts.web.wire import FrameWriter
from pentacade.shell.host.environment import Display
from pentacade.shell.host.requests import DefineSprites, Load
from tests.support.browser import IN_BROWSER, serving, site
from tests.support.other_browsers import NAMES, browser, desktop, observed
from tests.support.player import Player
from tests.web.test_same_frame import assert_alike

pytestmark = [IN_BROWSER, pytest.mark.sweep]

DISPLAY = Display(1280, 720)
"""Pixel art is doubled here. At one and a half times, browsers may break its ties either way."""

# The page's own modules, without Python. A WebGL canvas can be read only in the task that drew it.
PAINT = """(async ([folder, packet, loads, width, height]) => {
    const names = ["downloads", "output", "site", "wire"];
    const modules = await Promise.all(names.map((name) => load(`./${folder}${name}.js`)));
    const {Downloads, Output, readSite, readFrame, fromBase64} = Object.assign({}, ...modules);
    const canvas = Object.assign(document.createElement("canvas"), {width, height});
    const {news, ...picture} = readFrame(fromBase64(packet));
    let output;
    await new Promise((done) => {
        output = new Output(canvas, new Downloads(readSite().media), null, () => --loads || done());
        output.take(news);
    });
    output.paint(picture);
    return [canvas.dataset.renderer, canvas.toDataURL()];
})(arguments[0])"""


@cache
def painted_on_the_desktop(game_id):
    """A frame of play as a packet that also loads its files, their count, and its picture."""
    player = Player(DISPLAY, game=game_id, start=True, seed=0)
    player.wait(1)
    frame = player.layered_frame()
    loads = [it for it in player.requests if isinstance(it, Load) and it.kind in ("image", "font")]
    sprites = [each for each in player.requests if isinstance(each, DefineSprites)]
    packet = FrameWriter().write(replace(frame, sounds=[], requests=[*loads, *sprites]))
    return b64encode(packet).decode(), len(loads), player.paint(frame)


@pytest.mark.parametrize("name", NAMES)
def test_play_looks_the_same_with_either_brush(name, tmp_path):
    files = site(installable=False)
    files = observed(
        {**files, "index.html": re.sub(rb'<script id="main".*', b"", files["index.html"])}
    )
    folder = next(name for name in files if name.endswith("/main.js")).removesuffix("main.js")
    size = DISPLAY.width_px, DISPLAY.height_px
    with (
        serving(files) as server,
        desktop() as environment,
        browser(name, environment, tmp_path) as window,
    ):
        for renderer in "canvas", "webgl":
            for game in GAMES:
                packet, loads, expected = painted_on_the_desktop(game.id)
                window.driver.get(f"{server.url}?renderer={renderer}")
                used, url = window.script(PAINT, [folder, packet, loads, *size])
                picture = Image.open(io.BytesIO(b64decode(url.partition(",")[2]))).convert("RGB")
                assert (used, window.complaints) == (renderer, [])
                assert_alike(expected, picture, tmp_path)
