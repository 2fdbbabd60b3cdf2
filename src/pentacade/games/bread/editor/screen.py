"""The level editor's screen."""

from dataclasses import replace
from functools import partial
from math import inf
from pathlib import Path

from pentacade.games.bread.editor.dialogs import LevelDialog, ThingDialog
from pentacade.games.bread.editor.document import LevelDocument
from pentacade.games.bread.editor.draft import LevelDraft
from pentacade.games.bread.editor.dressing import NEW_SIZE, first_level
from pentacade.games.bread.editor.preview import ALARM, Preview
from pentacade.games.bread.editor.problems import problems_of
from pentacade.games.bread.editor.sheets import content_of_tileset
from pentacade.games.bread.editor.strokes import ToolError, resting
from pentacade.games.bread.editor.survey import Survey
from pentacade.games.bread.editor.toolbox import LevelToolbox
from pentacade.games.bread.proofs.my_levels import PROVER
from pentacade.games.bread.view.look import COCOA, THEME, TILE_SIZE
from pentacade.shell.campaign.medals import Medal, medal_times_by
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.game.context import GameContext
from pentacade.shell.game.source import LevelSource
from pentacade.shell.store.level_files import content_of
from pentacade.shell.texts import _, clock_time
from pentacade.shell.ui.screen import SHORT_IDLE_TIMEOUT_S
from pentacade.shell.ui.stack import Scene
from pentacade.shell.workshop.editor.chrome import Action, Advice, Skin
from pentacade.shell.workshop.editor.document import blank_map
from pentacade.shell.workshop.editor.draft import Problem, Thing
from pentacade.shell.workshop.editor.level_file import LevelFile
from pentacade.shell.workshop.editor.screen import Editor, editor_or_list
from pentacade.shell.workshop.my_levels import MyLevels
from pentacade.sim.errors import InputError
from pentacade.sim.input import Cell
from pentacade.sim.setup import MapFiles, Setup
from pentacade.tiled.files import gather

MOVED_START = "moved start"
"""The assist of a test from the cursor, which therefore proves nothing and sets no record."""
_NEW_NAME = "level.json"
_CHOCOLATE, _BISCUIT, _MINT = 0x3A1C24, 0xEDA953, 0x8CF0C0
_STILL_S = 2.0
"""When nothing has moved for this long, the search may take more of each frame."""
_PROGRESS_HEIGHT = 8


def open_editor(context: GameContext, path: Path | None) -> Scene:
    return editor_or_list(context, path, partial(_editor_of, context, path))


def _editor_of(context: GameContext, path: Path | None) -> "LevelEditor":
    schema, mine = context.game.schema(), MyLevels(context).folder
    if path:
        folder = path.parent if path.is_relative_to(mine) else mine
        document = LevelDocument(content_of(path), gather(path), schema, folder)
        return LevelEditor(context, LevelFile.of(context, path, document, PROVER), document)
    name = schema.tileset.name
    blank = blank_map(NEW_SIZE, content_of_tileset(schema.tileset)["tilewidth"], name)
    texts = {_NEW_NAME: blank.decode(), name: schema.tileset_files()[name].decode()}
    document = LevelDocument(blank, MapFiles(_NEW_NAME, texts), schema, mine)
    first, path = (
        first_level(document.opened, _("My level")),
        MyLevels(context).free_path(_NEW_NAME),
    )
    return LevelEditor(context, LevelFile(context, path, document, PROVER, first), document)


class LevelEditor(Editor[LevelDraft]):
    """The editor of Breadwinner's levels."""

    music = "title"
    cell_size = TILE_SIZE
    skin = Skin(
        THEME,
        _CHOCOLATE,
        (COCOA, _BISCUIT),
        _MINT,
        ALARM,
        key=("ui/button", "ui/button-focus"),
        slot=("ui/field", "hud/label-focus"),
    )

    def __init__(
        self, context: GameContext, file: LevelFile[LevelDraft], document: LevelDocument
    ) -> None:
        super().__init__(context, file, LevelToolbox(document, self._adjust))
        self._document = document
        self._preview = Preview(context.assets, document, self.viewport, file.path.parent)
        self.survey = Survey(document)
        self._checked = file.first_draft, problems_of(file.first_draft)
        self._view: object = None
        self._still_since_s = 0.0

    def own_commands(self) -> list[Action]:
        show = partial(self.context.screens.push, LevelDialog(self))
        return [self.command(_("Level"), show, "icon/settings")]

    def problems(self) -> list[Problem]:
        """They wait for the end of a stroke, so that the hand is never kept waiting."""
        if self._checked[0] is not (draft := self.state.history.draft):
            self._checked = draft, problems_of(draft)
        findings = self.survey.findings
        return [*self._checked[1], *(findings.problems if findings else ())]

    def verdict(self, proof_ticks: int) -> Advice:
        if proof_ticks:
            times = proof_ticks, medal_times_by(proof_ticks)[Medal.GOLD]
            time, gold = map(clock_time, times)
            sentence = _("Proved in {time}. Gold is {gold}.").format(time=time, gold=gold)
            return Advice(sentence, _MINT, "icon/tick")
        if self.survey.findings:
            return Advice(_("All is within reach. Win a test to prove it and set its medals."))
        percent = min(int(100 * self.survey.fraction), 99) // 5 * 5
        return Advice(_("Looking for what can be reached: {percent}%").format(percent=percent))

    def test_from(self, cell: Cell) -> None:
        draft = self.state.history.draft
        start = resting(draft, Thing("start", cell))
        if not start or draft.is_solid((start.cell[0], start.cell[1] - 1)):
            self.context.notices.warn(_(ToolError.IN_GROUND))
            return
        others = (each for each in draft.things if each.role != "start")
        self.once_playable(partial(self._play, replace(draft, things=(start, *others))))

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        state = self.state
        view = state.history.draft, state.cursor, state.tool, self.viewport.place_of((0, 0))
        if view != self._view:
            self._view, self._still_since_s = view, self.age_s
        if not state.stroke:
            is_still = self.age_s - self._still_since_s > _STILL_S
            self.survey.update(elapsed_s, state.history.draft, may_hurry=is_still)
        self.idle_timeout_s = SHORT_IDLE_TIMEOUT_S if self.survey.findings else inf

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        if not self.survey.findings:
            box = self.viewport.workspace
            bar = Rect(box.left, box.bottom - _PROGRESS_HEIGHT, box.width, _PROGRESS_HEIGHT)
            canvas.fill(bar._replace(width=bar.width * self.survey.fraction), THEME.heading)

    def draw_level(self, canvas: Canvas) -> None:
        self._preview.draw(canvas, self.state.draft, self.age_s)
        if findings := self.survey.findings:
            self._preview.draw_findings(canvas, findings, self.age_s)

    def draw_cursor(self, canvas: Canvas) -> None:
        state = self.state
        is_placing = state.stroke is not None and state.draft is not state.history.draft
        self._preview.draw_cursor(
            canvas, state.draft, "" if is_placing else state.tool, state.cursor
        )

    def draw_emblem(self, canvas: Canvas, tool: str, box: Rect) -> None:
        self._preview.draw_emblem(canvas, tool, box, tool == self.state.tool)

    def _adjust(self, place: int) -> None:
        self.context.screens.push(ThingDialog(self, place))

    def _play(self, draft: LevelDraft) -> None:
        context, game, path = self.context, self.context.game, self.file.path
        files = self._document.files_of(draft)
        try:
            setup = Setup(game.id, path.stem, game.modes[0], assists=(MOVED_START,), map=files)
            setup = game.up_to_date(setup)
        except InputError as error:
            context.notices.warn(str(error))
            return
        context.source = LevelSource(map=path, is_mine=True, way_back=self.leave_for_a_test())
        context.open(partial(context.play_screen, setup))
