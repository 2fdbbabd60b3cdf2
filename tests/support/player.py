"""Plays the whole app through the host protocol, the way a person would, with no window."""

from dataclasses import replace

from pentacade.catalogue import GAMES
from pentacade.hosts.desktop.disk import Disk
from pentacade.hosts.desktop.offscreen import FRAME_S, Offscreen
from pentacade.shell.app.launch import Launch
from pentacade.shell.host import events, requests
from pentacade.shell.host.environment import Capability, Display, Environment
from pentacade.shell.host.frame import PlayEffect

LAPTOP = Display(1280, 720)
PHONE_SIDEWAYS = Display(1688, 780, 2, (94, 0, 94, 42))
PHONE_UPRIGHT = Display(780, 1688, 2, (0, 94, 0, 68))
DISPLAYS = {"laptop": LAPTOP, "phone sideways": PHONE_SIDEWAYS, "phone upright": PHONE_UPRIGHT}

_DESKTOP = frozenset({Capability.QUIT, Capability.FULLSCREEN})
_PHONE = frozenset({Capability.TOUCH, Capability.TILT, Capability.PICK_FILE})


class Player(Offscreen):
    """`Player(game="bread", start=True)`. The keywords are those of Launch."""

    def __init__(
        self,
        display=LAPTOP,
        stored=(),
        games=GAMES,
        locale="en",
        data_folder=None,
        entropy=7,
        **launch,
    ):
        capabilities = _PHONE if any(display.insets_px) else _DESKTOP
        environment = Environment(
            display,
            entropy,
            "2030-01-02",
            locale,
            capabilities,
            dict(stored),
            data_folder=data_folder,
        )
        self.requests = []
        self.sounds = []
        super().__init__(games, environment, Launch(**launch))
        self.app.layers.is_checked = True
        self.settle()

    def frame(self, happened=(), elapsed_s=FRAME_S, draw=True):
        """The next frame, flattened so that its commands and lines are all that is shown."""
        return self.layered_frame(happened, elapsed_s, draw).flattened()

    def layered_frame(self, happened=(), elapsed_s=FRAME_S, draw=True):
        frame = super().frame(happened, elapsed_s, draw)
        self.requests += frame.requests
        self.sounds += frame.sounds
        return frame

    @property
    def context(self):
        return self.app.context

    @property
    def game(self):
        """The context of the open game."""
        return self.app.navigator.open_game

    def game_of(self, game_id):
        return self.app.navigator.find(game_id)

    @property
    def screen(self):
        return self.context.screens.top.name

    @property
    def summary(self):
        return self.app.status()["summary"]

    @property
    def notices(self):
        return [notice.text for notice in self.context.notices.waiting]

    def texts(self):
        """Every line of text on the screen."""
        return [line.text for line in self.look().lines]

    def heard(self, name):
        paths = self.context.assets.bundle.effects[name]
        return any(isinstance(sound, PlayEffect) and sound.path in paths for sound in self.sounds)

    def send(self, *happened):
        """One frame with these events. If they change the scene, it changes at once."""
        self.frame(happened)
        self.settle()

    def wait(self, seconds):
        """Only one frame in ten is drawn, to keep tests quick."""
        for number in range(round(seconds / FRAME_S)):
            self.frame(draw=number % 10 == 0)
        self.settle()

    def close(self):
        """Close the window, and let the last writes be made."""
        self.app.close()
        self.finish_writing()

    def finish_writing(self):
        while self.app.is_writing:
            self.frame(elapsed_s=0, draw=False)

    def exports(self):
        """The files that have been exported, ready to be offered to another player."""
        self.finish_writing()
        made = (each for each in self.requests if isinstance(each, requests.Export))
        return [events.FileOffered(each.name, each.data) for each in made]

    def press(self, *codes):
        for code in codes:
            self.send(events.Pressed(code), events.Released(code))

    def hold(self, code, seconds):
        self.frame([events.Pressed(code)], elapsed_s=0)
        self.wait(seconds)
        self.frame([events.Released(code)], elapsed_s=0)

    def click_at(self, x, y, finger=None, secondary=False):
        """Click at a place in the top screen's units, or tap it with a finger (any number)."""
        place = self.context.screens.top.stage.to_pixels(x, y)
        down, up = events.PointerDown, events.PointerUp
        self.send(down(*place, finger, secondary), up(*place, finger, secondary))

    def widget(self, label):
        widgets = self.context.screens.top.placed()
        found = [widget for widget in widgets if widget.label == label]
        assert found, f"no {label!r} among {[widget.label for widget in widgets]}"
        return found[0]

    def click(self, label, finger=None):
        """Click the widget with this label, scrolling to it if need be."""
        menu = self.context.screens.top
        for _ in range(20):
            widget = self.widget(label)
            if not widget.scrolls or menu.scroll_area.holds(widget.box.x, widget.box.y):
                break
            self.send(events.WheelTurned(1 if widget.box.y > menu.scroll_area.y else -1))
        self.click_at(widget.box.x, widget.box.y, finger)


class PlayerOnDisk(Player):
    """Stores files as the desktop does. Writes fail while their names start with `refuses`."""

    refuses = None

    def __init__(self, folder, **launch):
        self.disk = Disk(folder)
        super().__init__(stored=self.disk.read_all(), data_folder=folder, **launch)

    def serve(self, request):
        match request:
            case requests.Write(name) if self.refuses is not None and name.startswith(self.refuses):
                return events.Written(name, "the disk is full")
            case requests.Write():
                return self.disk.write(replace(request, flushes=False))
            case requests.Fetch(name):
                return self.disk.fetch(name)
            case requests.Remove(name):
                return self.disk.remove(name)
        return super().serve(request)
