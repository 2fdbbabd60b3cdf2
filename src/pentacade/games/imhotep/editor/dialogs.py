"""The room's stock, and its title, hint, look, par and size."""

from dataclasses import replace
from functools import partial

from pentacade.games.imhotep.editor.draft import RoomDraft
from pentacade.games.imhotep.names import BLOCKS, LEVELS
from pentacade.games.imhotep.rules.layout import KINDS, Kind
from pentacade.games.imhotep.rules.stock import MAX_OF_A_KIND
from pentacade.games.imhotep.view.look import MENU_UNITS_PER_PX
from pentacade.shell.texts import _
from pentacade.shell.ui.widgets import Widget
from pentacade.shell.workshop.editor.dialogs import (
    Counter,
    OverTheEditor,
    PropertiesDialog,
    WideChoice,
)

_THUMBNAIL_SCALE = 0.8 * MENU_UNITS_PER_PX


class StockDialog(OverTheEditor[RoomDraft]):
    """Sets how many blocks of each kind the room gives."""

    name = "stock"
    width = 760

    def heading(self) -> str:
        return _("Stock")

    def rows(self) -> list[Widget]:
        return [self._counter(kind) for kind in KINDS]

    def _counter(self, kind: Kind) -> Counter:
        count, change = self.history.draft.stock.get(kind, 0), partial(self._set, kind)
        picture = f"thumbnail/{kind}", _THUMBNAIL_SCALE
        return Counter(_(BLOCKS[kind].name), count, (0, MAX_OF_A_KIND), change, *picture)

    def _set(self, kind: Kind, count: int) -> bool:
        self.history.record(self.history.draft.with_stock(kind, count))
        return True


class RoomDialog(PropertiesDialog[RoomDraft]):
    """Sets the room's title, hint, look, par and size."""

    name = "room"

    def heading(self) -> str:
        return _("Room")

    def own_rows(self) -> list[Widget]:
        looks = [_(name) for name in LEVELS.values()]
        draft = self.history.draft
        return [
            WideChoice(_("Look"), looks, draft.look - 1, self._set_look),
            Counter(_("Par, in blocks"), draft.par, (0, MAX_OF_A_KIND), self._set_par),
        ]

    def _set_par(self, par: int) -> bool:
        self.history.record(replace(self.history.draft, par=par))
        return True

    def _set_look(self, chosen: int) -> None:
        self.history.record(replace(self.history.draft, look=chosen + 1))
