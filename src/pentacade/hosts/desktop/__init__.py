"""The desktop host, on pygame-ce. Internal."""

import os

from pentacade.sim.errors import InputError

# These must be set before pygame is imported. Its banner would spoil JSON on standard output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or an input method's candidates are hidden
os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "1")  # Nintendo's A is our A
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "pentacade")
os.environ.setdefault("SDL_VIDEO_WAYLAND_WMCLASS", "pentacade")


class NoDisplayError(InputError):
    """There is no display on which to open a window."""
