"""The language in use. Its texts and fonts are fetched only once it has been chosen."""

from collections.abc import Callable

from pentacade.shell.assets import SHELL_BUNDLE, Assets, script_fonts
from pentacade.shell.draw.text import Font
from pentacade.shell.host.requests import Load
from pentacade.shell.texts import SOURCE_LANGUAGE, _


class Language:
    """Goes over to the wanted language when all its files are in. Till then the last one stays."""

    def __init__(self, assets: Assets, warn: Callable[[str], None]) -> None:
        self._assets = assets
        self._warn = warn
        self.code = SOURCE_LANGUAGE
        self._settled_for = SOURCE_LANGUAGE, ""

    def follow(self, wanted: str) -> bool:
        """Load what is lacking for a language and the open game. True when it has come into use."""
        assets = self._assets
        need = wanted, assets.game_folder
        if need == self._settled_for:
            return False
        fonts: dict[str, Font] = {}
        loads = [] if wanted == SOURCE_LANGUAGE else [Load(f"locale/{wanted}", "code")]
        if loads and assets.have_arrived(loads):
            for folder in filter(None, (SHELL_BUNDLE, assets.game_folder)):
                fonts |= script_fonts(folder, wanted)
            loads += [Load(font.path, "font") for font in fonts.values()]
        if not assets.have_arrived(loads):
            return False
        self._settled_for = need
        if error := assets.forget_failures(loads):
            sentence = _("That language did not load ({error}). Check your connection.")
            self._warn(sentence.format(error=error))
            return False
        self.code = wanted
        assets.swap_fonts(fonts)
        return True
