from pentacade.shell.draw.culling import CullingIndex
from pentacade.shell.draw.geometry import Rect


def test_scenery_gives_just_what_a_view_holds_from_left_to_right():
    places = [(x * 7 % 10, y) for x in range(10) for y in range(10)]
    view = Rect(2, 3, 4, 2)
    found = CullingIndex(places, lambda place: place).within(view)
    assert found == [(place, *place) for place in sorted(places) if view.holds(*place)]
    assert len(found) == 8
