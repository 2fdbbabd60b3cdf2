"""Works a level editor the way a person would, with no window."""

from pentacade.shell.host import events
from pentacade.sim.input import RIGHT, Input
from tests.support.player import LAPTOP, Player


class Builder(Player):
    """Opens My levels of a game, and makes these choices there."""

    game_id = ""
    way_in = ("My levels",)

    def __init__(self, display=LAPTOP, stored=(), choices=("New level",), **more):
        super().__init__(display, stored, game=self.game_id, **more)
        self.finger = None if display is LAPTOP else 1
        for label in *self.way_in, *choices:
            self.frame()
            self.click(label, self.finger)
        self.editor = self.app.context.screens.top

    @property
    def draft(self):
        return self.editor.state.draft

    def at(self, cell):
        return self.editor.stage.to_pixels(*self.editor.viewport.place_of(cell))

    def choose(self, tool):
        """Presses the tool's slot, and if need be again for its kinds."""
        state = self.editor.state
        slot = next(place for place, kinds in enumerate(state.slots) if tool in kinds)
        while state.tool != tool:
            is_open = self.screen == "kinds"
            self.click(tool if is_open else state.tool_in(slot), self.finger)

    def drag(self, tool, *cells, secondary=False):
        self.choose(tool)
        first, *_, last = places = [(*self.at(cell), self.finger, secondary) for cell in cells * 2]
        moves = [events.PointerMoved(*place) for place in places[: len(cells)]]
        self.send(events.PointerDown(*first), *moves, events.PointerUp(*last))

    def hold_widget(self, label, seconds, across=0.5):
        box = self.widget(label).box
        place = self.context.screens.top.stage.to_pixels(box.left + box.width * across, box.y)
        self.send(events.PointerDown(*place, self.finger))
        self.wait(seconds)
        self.send(events.PointerUp(*place, self.finger))

    def with_control(self, *codes):
        self.send(events.Pressed("ControlLeft"))
        self.press(*codes)
        self.send(events.Released("ControlLeft"))

    def walk_out(self, idle_ticks=0):
        """Tests the level and wins it."""
        self.click("Test")
        self.wait(0.1)
        self.finish(idle_ticks)

    def finish(self, idle_ticks=0):
        walk_right(self, idle_ticks)

    def reads(self, words):
        return any(words in text for text in self.texts())


def walk_right(player, idle_ticks=0):
    """Wins a level that asks no more than that, and waits for its results."""
    play = player.app.playing
    for tick in range(1000):
        if not play.run.over:
            play.step(Input(RIGHT * (tick >= idle_ticks)))
    play.show_result()
    player.wait(0.3)
    if player.screen == "baking":
        player.press("Space")
        player.wait(0.5)
