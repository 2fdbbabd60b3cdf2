"""Every screen, in every language, on every display, by every device."""

import pytest

from pentacade.catalogue import GAMES
from pentacade.shell.controls.devices import Device
from pentacade.shell.host.events import Resized
from pentacade.shell.texts import SOURCE_LANGUAGE
from pentacade.shell.ui.menu import Menu
from pentacade.shell.ui.navigation import neighbour
from tests.support.crawl import every_screen
from tests.support.languages import WIDELY
from tests.support.legibility import contrast_faults, layout_faults, top_screens_text, without_text
from tests.support.player import DISPLAYS, LAPTOP, Player

FINGER_CSS_PX = 44
OWNERS = [None, *(game.id for game in GAMES)]


def widget_faults(menu, display):
    widgets, stage = menu.placed(), menu.stage
    for widget in widgets:
        box = widget.box
        if (
            any(display.insets_px)
            and min(box[2:]) * stage.scale < FINGER_CSS_PX * display.density - 0.1
        ):
            yield f"{widget.label!r} is too small for a finger"
        room = stage.window.grown(1)
        if not widget.scrolls and not (room.holds(*box[:2]) and room.holds(box.right, box.bottom)):
            yield f"{widget.label!r} is off the display"
    boxes, reached = menu.boxes_unscrolled(widgets), [menu.focus] if widgets else []
    for start in reached:
        steps = [(0, -1), (0, 1), *[(-1, 0), (1, 0)] * (not widgets[start].takes_sideways)]
        reached += {neighbour(boxes, start, step) for step in steps} - {*reached}
    for number in set(range(len(widgets))) - {*reached}:
        yield f"{widgets[number].label!r} cannot be reached by keys or pad"


@pytest.mark.parametrize("language", WIDELY)
@pytest.mark.parametrize("game", OWNERS)
def test_text_fits_and_every_widget_can_be_worked(game, language):
    player, faults, names = Player(game=game, locale=language), [], []
    for screen in every_screen(player):
        names.append(screen.name)
        for where, display in reversed(DISPLAYS.items()):
            player.context.devices.last = Device.KEYBOARD if display is LAPTOP else Device.TOUCH
            player.frame([Resized(display)], elapsed_s=0)
            found = [*layout_faults(player.app)]
            found += widget_faults(screen, display) if isinstance(screen, Menu) else ()
            faults += [f"{screen.name}, {where}: {fault}" for fault in found]
    assert {"settings", "controls", *(["play", "pause"] if game else [])} <= {*names}
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("game", OWNERS)
@pytest.mark.sweep
def test_text_stands_out_from_what_is_behind_it(game):
    player, texts = Player(LAPTOP, game=game, locale=SOURCE_LANGUAGE), []

    def grounds():
        for screen in every_screen(player):
            player.context.notices.waiting.clear()
            texts.append((screen.name, top_screens_text(player.app)))
            yield without_text(player.look())

    faults = [
        f"{texts[-1][0]}: {fault}"
        for ground in player.paint_each(grounds())
        for fault in contrast_faults(texts[-1][1], ground)
    ]
    assert len(texts) > 3
    assert not faults, "\n".join(faults)
