"""The smallest game there is, for testing the shell: walk right to win, and jump for points."""

from dataclasses import dataclass, replace

from pentacade.shell.arcade.leaderboard import Leaderboard
from pentacade.shell.arcade.name_entry import NameEntry
from pentacade.shell.controls import bindings
from pentacade.shell.controls.bindings import Control
from pentacade.shell.controls.touch import TouchButton, TouchPad
from pentacade.shell.game import Cheat, Game, Level, Progress, TopTen
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.play.view import View
from pentacade.shell.store.scores import Scores
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.theme import Theme
from pentacade.shell.ui.widgets import Button
from pentacade.sim.input import JUMP, RIGHT, Input
from pentacade.sim.world import Outcome, Position

GOAL = 16 * 120


@dataclass(slots=True)
class ToyWorld:
    x: int = 0
    score: int = 0

    @property
    def outcome(self):
        return Outcome.WON if self.x >= GOAL else Outcome.PLAYING

    def step(self, given):
        self.x += given.steer_x
        self.score += bool(given.pressed & JUMP) + 100 * (given.command == "bonus")
        return []

    def clone(self):
        return replace(self)

    def player_position(self):
        return Position(self.x, 0, 16)

    def report(self):
        return {}


class ToyView(View):
    def on_tick(self, events):
        pass

    def draw(self, canvas):
        canvas.sprite("fx/star", self.world.x / 2, 450)


class ToyPlay(PlayScreen):
    def make_view(self):
        return ToyView(self.context, self.run)

    def way_to_skip(self):
        return lambda: self.context.play(self.game.setup("two"))

    def show_result(self):
        def show_table(entry):
            self.context.screens.push(Leaderboard(self.context, "walk", entry))

        if self.line:
            self.context.screens.push(NameEntry(self.context, self.scores, self.line, show_table))
        else:
            show_table(None)


class ToyTitle(Dialog):
    name = "title"

    def heading(self):
        return "Toy"

    def rows(self):
        return [Button("Play", lambda: self.context.play(TOY.setup()))]

    def back(self):
        self.context.leave()


TOY = Game(
    id="toy",
    title="Toy",
    genre="Walking",
    blurb="Walk to the right.",
    theme=Theme(),
    rules_version=1,
    modes=("walk",),
    levels=lambda _mode: [Level("one", "One"), Level("two", "Two")],
    world=lambda _setup: ToyWorld(),
    bot=lambda _setup: lambda _world: Input(RIGHT),
    controls=(*bindings.DIRECTIONS, Control("jump", "Jump", ("Space",), ("PadA",))),
    title_screen=ToyTitle,
    play_screen=ToyPlay,
    progress=lambda save: Progress(f"Best {Scores(save, 'walk').best}", 0.25),
    touch=(TouchPad(), TouchButton("jump", "icon/jump", -140, -140)),
    cheats=(Cheat("bonus", "", "a hundred points"),),
    top_ten=TopTen(lambda world: world.x, str, {"walk": "Walk"}),
    daily_mode="walk",
)
