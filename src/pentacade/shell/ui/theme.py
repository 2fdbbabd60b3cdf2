"""A game's colours for menus. Its shapes, fonts and sounds are the `ui/` names in its bundle."""

from dataclasses import dataclass

from pentacade.shell.draw.text import TextStyle

GROUND = 0x150C30


@dataclass(frozen=True, slots=True)
class Theme:
    """The colours and the text size of menus."""

    accent: int = 0xFFB030
    """The game's own colour: its card, and the filled part of a bar."""
    heading: int = 0xFFC870
    """A heading on a panel."""
    text: int = 0xE0D8F8
    """Text on a panel."""
    quiet: int = 0xB8AEDE
    """Less important text on a panel."""
    button_text: int = 0xF4F0FF
    focus_text: int = 0x4A1F24
    """Text on the focused button."""
    outline: int = 0x160C28
    """Round light text that stands on a picture."""
    ground: int = GROUND
    """The bars beside a letterboxed stage, and the shade behind a dialog."""
    text_size: float = 30

    def body(self, scale: float = 1.0, colour: int | None = None) -> TextStyle:
        return TextStyle(round(self.text_size * scale), self.text if colour is None else colour)

    def title(self, scale: float = 1.6) -> TextStyle:
        return TextStyle(round(self.text_size * scale), self.heading, "title")

    def over_picture(self, scale: float = 1.0, font: str = "body") -> TextStyle:
        size = round(self.text_size * scale)
        return TextStyle(size, 0xFFFAF0, font, max(size / 9, 3), self.outline)


SHELL_THEME = Theme()
