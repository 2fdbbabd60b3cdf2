"""Arcade's side. It runs in an environment of its own, since Arcade pins an older Pillow.

With a scene's file it prints the time of each frame in ms; with none it opens an empty window.
"""

import json
import os
import sys
import time
from pathlib import Path

import arcade


def main() -> None:
    window = arcade.Window(1600, 900, vsync=False, antialiasing=False)
    if len(sys.argv) == 1:
        window.clear()
        window.flip()
        os._exit(0)
    scene = json.loads(Path(sys.argv[1]).read_text())
    textures = {path: arcade.load_texture(path) for path in {each[0] for each in scene["sprites"]}}
    sprites = arcade.SpriteList()
    for path, x, y, width, height, angle, alpha in scene["sprites"]:
        sprite = arcade.Sprite(textures[path], center_x=x, center_y=900 - y, angle=angle)
        sprite.size, sprite.alpha = (width, height), int(min(max(alpha, 0), 1) * 255)
        sprites.append(sprite)
    texts = [
        arcade.Text(text, x, 900 - y, font_size=px * 0.75) for text, x, y, px in scene["texts"]
    ]
    times_ms = []
    for number in range(scene["frames"]):
        start = time.perf_counter()
        window.dispatch_events()
        for sprite in sprites:
            sprite.center_x += number % 2 - 0.5
        window.clear()
        sprites.draw(pixelated=scene["pixelated"])
        for text in texts:
            text.draw()
        window.flip()
        times_ms.append((time.perf_counter() - start) * 1000)
    print(json.dumps(times_ms))


main()
