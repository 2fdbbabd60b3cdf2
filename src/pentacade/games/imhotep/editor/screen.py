"""The room editor's screen."""

import json
from pathlib import Path

from pentacade.games.imhotep.editor.dialogs import RoomDialog, StockDialog
from pentacade.games.imhotep.editor.document import RoomDocument
from pentacade.games.imhotep.editor.draft import RoomDraft, empty_room
from pentacade.games.imhotep.editor.figures import draw_emblem
from pentacade.games.imhotep.editor.preview import Preview
from pentacade.games.imhotep.editor.toolbox import RoomToolbox
from pentacade.games.imhotep.proofs.my_levels import PROVER
from pentacade.games.imhotep.rules.layout import KINDS
from pentacade.games.imhotep.view.look import GOLD, MAGIC, MENU_UNITS_PER_PX, THEME, TILE_PX
from pentacade.shell.campaign.medals import Medal, medal_times_by
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.game.context import GameContext
from pentacade.shell.store.level_files import content_of
from pentacade.shell.texts import _, clock_time
from pentacade.shell.ui.stack import Scene
from pentacade.shell.workshop.editor.chrome import Action, Advice, Skin
from pentacade.shell.workshop.editor.document import blank_map
from pentacade.shell.workshop.editor.draft import Problem
from pentacade.shell.workshop.editor.level_file import LevelFile
from pentacade.shell.workshop.editor.screen import Editor, editor_or_list
from pentacade.shell.workshop.my_levels import MyLevels
from pentacade.sim.setup import MapFiles
from pentacade.tiled.files import open_map, read_tiled

_NEW_NAME = "room.json"
_LAPIS, _BRONZE, _ALARM = 0x191A42, 0xA8641E, 0xFF9C88
_STOCK_STEP, _THUMBNAIL_SCALE = 48, 0.75 * MENU_UNITS_PER_PX


def open_editor(context: GameContext, path: Path | None) -> Scene:
    return editor_or_list(context, path, lambda: RoomEditor(context, _open_file(context, path)))


def _open_file(context: GameContext, path: Path | None) -> LevelFile[RoomDraft]:
    schema = context.game.schema()
    tileset_text = schema.tileset_files()[schema.tileset.name].decode()
    tileset = json.loads(tileset_text)
    if path:
        document = RoomDocument(content_of(path), read_tiled(path), tileset)
        return LevelFile.of(context, path, document, PROVER)
    room = empty_room(_("My room"))
    blank = blank_map((room.columns, room.rows), tileset["tilewidth"], schema.tileset.name)
    texts = {_NEW_NAME: blank.decode(), schema.tileset.name: tileset_text}
    document = RoomDocument(blank, open_map(MapFiles(_NEW_NAME, texts)), tileset)
    return LevelFile(context, MyLevels(context).free_path(_NEW_NAME), document, PROVER, room)


class RoomEditor(Editor[RoomDraft]):
    """The editor of Imhotep's rooms."""

    music = "theme"
    cell_size = TILE_PX
    skin = Skin(
        THEME,
        _LAPIS,
        (_BRONZE, GOLD),
        MAGIC,
        _ALARM,
        key=("editor/key", "editor/key-focus"),
        slot=("editor/slot", "editor/slot-chosen"),
    )

    def __init__(self, context: GameContext, file: LevelFile[RoomDraft]) -> None:
        super().__init__(context, file, RoomToolbox())
        self._preview = Preview(context.assets, self.state, self.viewport)

    def own_commands(self) -> list[Action]:
        push = self.context.screens.push
        return [
            self.command(_("Stock"), lambda: push(StockDialog(self)), "editor/stock"),
            self.command(_("Room"), lambda: push(RoomDialog(self)), "icon/settings"),
        ]

    def problems(self) -> list[Problem]:
        return self._preview.problems

    def verdict(self, proof_ticks: int) -> Advice:
        if not proof_ticks:
            return Advice(_("Test the room. Win unhurt to prove it and set its medals."))
        sentence = _("Proved in {time}. Gold is {gold}.")
        gold = clock_time(medal_times_by(proof_ticks)[Medal.GOLD])
        return Advice(sentence.format(time=clock_time(proof_ticks), gold=gold), MAGIC, "icon/tick")

    def on_return(self) -> None:
        self._preview.walls.forget()
        self._preview.prepare()

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        self._preview.prepare()

    def draw_level(self, canvas: Canvas) -> None:
        self._preview.draw(canvas, self.age_s)

    def draw_cursor(self, canvas: Canvas) -> None:
        self._preview.draw_cursor(canvas, self.age_s)

    def draw_emblem(self, canvas: Canvas, tool: str, box: Rect) -> None:
        draw_emblem(canvas, tool, self.state.draft.look, box.grown(-10), MENU_UNITS_PER_PX)

    def draw_beside_title(self, canvas: Canvas, box: Rect) -> float:
        """Draws as much of the stock as fits, and gives the width taken."""
        stock = self.state.draft.stock
        kinds = [kind for kind in KINDS if kind in stock][: int(box.width / 2 // _STOCK_STEP)]
        for place, kind in enumerate(kinds):
            x = box.right + (place + 0.5 - len(kinds)) * _STOCK_STEP
            canvas.sprite(f"thumbnail/{kind}", x, box.y - 16, _THUMBNAIL_SCALE)
            canvas.text(str(stock[kind]), x, box.y + 23, THEME.body())
        return len(kinds) * _STOCK_STEP + 12
