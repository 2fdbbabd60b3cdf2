"""Filling fewer pixels leaves the picture as it was."""

import subprocess
import sys
from pathlib import Path
from random import Random

import pygame
import pytest

from pentacade.hosts.desktop.overdraw import visible_parts
from tests.support.display import virtual_display

# Each game's frame with a graphics driver, drawn in full and then with the savings.
COMPARE = """
import pygame
from PIL import Image, ImageChops
from pentacade.hosts.desktop import painter
from tests.support.player import Player

pygame.display.init()
pygame.font.init()
savings = painter.visible_parts, painter.is_worth_flattening
for game in "bread", "monkey", "roadhouse":
    player, pictures = Player(game=game, start=True), []
    frame = player.layered_frame()
    for painter.visible_parts, painter.is_worth_flattening in [lambda *_: None] * 2, savings:
        window = pygame.Window(size=(1280, 720))
        brush = painter.Painter(window, on_screen=True)
        brush.define(player.sprites)
        for load in player.images.values():
            brush.load(load)
        for _ in range(3):
            brush.paint(frame)
        pixels = pygame.image.tobytes(brush.picture(), "RGB")
        pictures.append(Image.frombytes("RGB", window.size, pixels))
        is_flat = bool(brush._backdrop.picture)
        is_split = any(cut.parts for cut in brush._cuts.values())
        del brush
        window.destroy()
    print(game, is_flat, is_split, max(ImageChops.difference(*pictures).tobytes()) <= 4)
"""


@pytest.mark.parametrize("seed", range(5))
def test_the_parts_hold_every_visible_pixel_once(seed):
    chance, surface = Random(seed), pygame.Surface((420, 330), pygame.SRCALPHA)
    for alpha in 255, 90, 255, 1:
        box = [chance.randrange(200) for _ in range(4)]
        surface.fill((200, 100, 50, alpha), box)
    area = (10, 20, 400, 300)
    sprite, joined = surface.subsurface(area), pygame.Surface(area[2:], pygame.SRCALPHA)
    for part, opaque in visible_parts(surface, area):
        joined.blit(sprite, part, part, special_flags=pygame.BLEND_RGBA_ADD)
        solid = pygame.mask.from_surface(sprite.subsurface(part), 254)
        assert not opaque or solid.count() == part.width * part.height
    assert pygame.image.tobytes(joined, "RGBA") == pygame.image.tobytes(sprite, "RGBA")


@pytest.mark.sweep
def test_split_sprites_and_a_flattened_backdrop_look_the_same():
    with virtual_display("1280x720") as display:
        command, root = [sys.executable, "-c", COMPARE], Path(__file__).parents[2]
        said = subprocess.check_output(command, env=display, cwd=root, text=True).splitlines()
    assert {"bread False True True", "monkey False True True"} <= set(said)
    assert said[-1].startswith("roadhouse True")
    assert said[-1].endswith("True")
