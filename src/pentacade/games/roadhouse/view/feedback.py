"""Turns what happened into hit stops, splinters, words and sound."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from pentacade.games.roadhouse.rules.events import EventKind
from pentacade.games.roadhouse.rules.furniture import KINDS
from pentacade.games.roadhouse.rules.nights import MAX_COMPLAINTS
from pentacade.games.roadhouse.view import bursts, look
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Point, Rect, clamp, degrees_of, ease_out_back
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.play.feedback import Feedback
from pentacade.shell.texts import N_, _
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.roadhouse.view.view import BrawlView

_KICK_STOP_TICKS, _HIT_STOP_TICKS, _KNOCKOUT_STOP_TICKS = 4, 5, 13
_IMPACT_S, _SPEECH_S = 0.24, 1.5
_SPEECH = TextStyle(26, 0x501030)
_CHEST, _OVERHEAD = 90, 200

_SOUNDS = {
    EventKind.STEPPED: "step",
    EventKind.BUMPED: "bump",
    EventKind.PUSHED: "scrape",
    EventKind.SHOVED: "scrape",
    EventKind.WOUND_UP: "wind-up",
    EventKind.KICKED: "kick",
    EventKind.KICKED_AIR: "whiff",
    EventKind.LOFTED: "toss",
    EventKind.RELAYED: "cheer",
    EventKind.WENT_DOWN: "floored",
    EventKind.HELPED_UP: "cheer",
    EventKind.GOT_DIZZY: "groan",
    EventKind.HIT: "hit",
    EventKind.MISSED: "groan",
    EventKind.DUCKED: "duck",
    EventKind.FLOORED: "floored",
    EventKind.COMPLAINED: "complaint",
    EventKind.HURT: "hurt",
    EventKind.ARRIVED: "door",
    EventKind.STOMPED: "stomp",
    EventKind.ROARED: "roar",
    EventKind.SNORTED: "snort",
    EventKind.RUSHED: "whiff",
    EventKind.CRASHED: "crash",
    EventKind.TOSSED: "toss",
    EventKind.LANDED: "land",
    EventKind.WON: "won",
    EventKind.LOST: "lost",
}
_BREAKS = {
    "chair": "wood",
    "stool": "metal",
    "ball": "wood",
    "crate": "glass",
    "keg": "metal",
    "amp": "amp",
}
_COMPLAINTS = (N_("Hey! My drink!"), N_("Get me the manager!"), N_("That’s it!"))
_TAUNTS = (N_("Who took my seat?"), N_("One more round!"), N_("You and what chair?"))


@dataclass(slots=True)
class _Pop:
    """An impact's star, or a few words in a bubble."""

    at: Point
    born_s: float
    size: float = 1
    words: str = ""


class BrawlFeedback(Feedback["BrawlView"]):
    """The sounds, particles, hit stops and speech bubbles that answer a run's events."""

    def __init__(self, view: "BrawlView") -> None:
        super().__init__(view)
        self._impacts: list[_Pop] = []
        self._speeches: list[_Pop] = []
        self._crowd = "calm", 0.0
        self.complainer = 0, 0.0
        """The bystander who is cross, and until when."""

    @property
    def field(self) -> Rect:
        return self.view.floor.box.grown(0, 70)

    @property
    def crowd_mood(self) -> str:
        mood, until_s = self._crowd
        return mood if self.view.time_s < until_s else "calm"

    def answer(self, event: Event) -> None:
        view = self.view
        x, y = view.floor.feet(event.x, event.y)
        if isinstance(event.kind, EventKind) and event.kind in _SOUNDS:
            self.play(_SOUNDS[event.kind], x)
        self._on_shot(event, x, y)
        self._on_blow(event, x, y)
        self._on_people(event, x, y)
        self._on_teamwork(event, x, y)

    def draw(self, canvas: Canvas) -> None:
        now_s = self.view.time_s
        self._impacts = [each for each in self._impacts if now_s - each.born_s < _IMPACT_S]
        self._speeches = [each for each in self._speeches if now_s - each.born_s < _SPEECH_S]
        for impact in self._impacts:
            spent = (now_s - impact.born_s) / _IMPACT_S
            canvas.sprite(
                "fx/ring", *impact.at, impact.size * (0.8 + 1.6 * spent), alpha=0.7 * (1 - spent)
            )
            scale = impact.size * ease_out_back(0.3 + spent * 3) * clamp((1 - spent) * 2)
            canvas.sprite("fx/impact", *impact.at, scale, angle=impact.born_s * 500)
        self.view.particles.draw(canvas)
        for speech in self._speeches:
            with canvas.faded(clamp((_SPEECH_S - now_s + speech.born_s) * 5)):
                _draw_speech(canvas, speech.words, *speech.at)

    def _on_shot(self, event: Event, x: float, y: float) -> None:
        view = self.view
        match event.kind:
            case EventKind.KICKED:
                across, down = heading = view.floor.turned(view.world.heroes[event.amount].facing)
                boot = (x + 12, y - 60) if down < 0 else (x + 6 * across, y - 50 + 4 * down)
                view.clock.hit_stop(_KICK_STOP_TICKS)
                view.screen_effects.shake(3 + KINDS[event.subject].damage)
                self.burst(bursts.SPARKS, *boot, degrees_of(*heading))
                self._impacts.append(_Pop(boot, view.time_s, 0.62))
            case EventKind.BROKE:
                view.context.audio.play(f"break-{_BREAKS[event.subject]}")
                view.screen_effects.shake(4)
                for burst in bursts.WRECKAGE[event.subject]:
                    self.burst(burst, x, y - 56)
            case EventKind.TIPPED:
                view.context.audio.play("tip", pitch=view.world.streak - 1)
                y = max(y - _OVERHEAD + 20, self.field.top + 48)  # leaves room for "long shot"
                self.write(f"+{look.dollars(event.amount)}", x, y, look.shout(44, look.GOLD))
            case EventKind.LONG_SHOT:
                self.write(_("LONG SHOT!"), x, y - _OVERHEAD - 28, look.shout(40, look.CYAN))
            case EventKind.GOT_DIZZY:
                self.write(_("Dizzy!"), x, y - _OVERHEAD, look.shout(36, look.GOLD))
            case EventKind.MISSED:
                self._crowd = "gasp", view.time_s + 0.6
            case EventKind.STEPPED | EventKind.PUSHED:
                origin = view.world.heroes[event.amount].stride.origin
                self.burst(bursts.DUST, *view.floor.feet(*origin))
            case EventKind.LANDED | EventKind.SHOVED:
                self.burst(bursts.DUST, x, y)

    def _on_blow(self, event: Event, x: float, y: float) -> None:
        view = self.view
        match event.kind:
            case EventKind.HIT:
                damage = KINDS[event.subject].damage
                view.clock.hit_stop(_HIT_STOP_TICKS + damage // 2)
                view.screen_effects.shake(8 + damage)
                view.context.audio.play("cheer")
                self._impacts.append(_Pop((x, y - _CHEST + 14), view.time_s, 0.85 + damage / 14))
                self._crowd = "grin", view.time_s + 1.3
            case EventKind.FLOORED:
                view.clock.hit_stop(_KNOCKOUT_STOP_TICKS)
                view.screen_effects.shake(18)
                view.screen_effects.flash(look.WHITE, 0.25)
                self.burst(bursts.STARS, x, y - 150)
                self._crowd = "grin", view.time_s + 2.5
            case EventKind.HURT:
                view.clock.hit_stop(_HIT_STOP_TICKS)
                view.screen_effects.shake(14)
                view.screen_effects.flash(look.RED, 0.3)
                self.burst(bursts.STARS, x, y - 110)
                self._impacts.append(_Pop((x, y - _CHEST), view.time_s, 0.8))
                self._crowd = "gasp", view.time_s + 1.2
            case EventKind.CRASHED:
                view.screen_effects.shake(10)
                self.burst(bursts.STARS, x, y - 150)
            case EventKind.RUSHED:
                self.burst(bursts.CLOUD, x, y)
            case EventKind.WON:
                view.context.audio.duck(2.5)
                self.burst(bursts.CONFETTI, view.floor.box.x, view.floor.box.top + 160)
                self._crowd = "grin", view.time_s + 3600
            case EventKind.LOST:
                view.context.audio.duck(2.5)
                self._crowd = "gasp", view.time_s + 2.5

    def _on_people(self, event: Event, x: float, y: float) -> None:
        view = self.view
        match event.kind:
            case EventKind.DUCKED:
                self._say(_("Missed me!"), x, y - 170)
            case EventKind.BLOCKED:
                self._say(_("Oops, my fault."), x, y - 160)
            case EventKind.COMPLAINED:
                self._speeches.pop()  # the apology
                self._say(
                    _(_COMPLAINTS[min(view.world.complaints, len(_COMPLAINTS)) - 1]), x, y - 160
                )
                count = _("Complaint {made} of {most}")
                count = count.format(made=view.world.complaints, most=MAX_COMPLAINTS)
                self.write(
                    count, x, min(y + 70, view.floor.box.bottom - 24), look.shout(36, look.RED)
                )
                self.complainer = event.amount, view.time_s + 2.5
            case EventKind.ARRIVED:
                self.burst(bursts.CLOUD, x, y)
                self._say(_(view.context.chance.choice(_TAUNTS)), x, y - 240)
            case EventKind.STOMPED if view.context.chance.random() < 0.3:
                self.burst(bursts.HICCUP, x + 30, y - 170)

    def _on_teamwork(self, event: Event, x: float, y: float) -> None:
        view = self.view
        match event.kind:
            case EventKind.LOFTED:
                self._impacts.append(_Pop((x, y - _CHEST), view.time_s, 0.45))
            case EventKind.RELAYED:
                view.screen_effects.shake(12)
                words = _("ONE-TWO! ×{times}").format(times=event.amount)
                self.write(words, x, y - _OVERHEAD - 20, look.shout(40, look.GOLD))
                self._crowd = "grin", view.time_s + 1.3
            case EventKind.WENT_DOWN:
                view.bouncers.fell_s[event.amount] = view.time_s
            case EventKind.HELPED_UP:
                self.burst(bursts.STARS, x, y - 110)
                self._say(_("I owe you one."), x, y - 240)
                self._crowd = "grin", view.time_s + 1.3

    def _say(self, words: str, x: float, y: float) -> None:
        self._speeches.append(_Pop((x, y), self.view.time_s, words=words))


def _draw_speech(canvas: Canvas, words: str, x: float, y: float) -> None:
    width = canvas.text_width(words, _SPEECH) + 44
    box = Rect.around(clamp(x, width / 2, canvas.stage.width - width / 2), y, width, 54)
    canvas.panel("hud/speech", box)
    canvas.sprite("hud/speech-tail", x, box.bottom - 3)
    canvas.text(words, box.x, y, _SPEECH)
