"""Arranges rectangles on as few pages as it readily can."""

from collections.abc import Mapping
from dataclasses import dataclass, field

Size = tuple[int, int]
Corner = tuple[int, int]

_WIDTH_STEP = 16


@dataclass
class Page:
    """One page. A rectangle splits the highest free (left, top, width, height) that holds it."""

    spaces: list[tuple[int, int, int, int]]
    corners: dict[str, Corner] = field(default_factory=dict)
    size: Size = (0, 0)

    def add(self, name: str, width: int, height: int) -> bool:
        roomy = [space for space in self.spaces if space[2] >= width and space[3] >= height]
        if not roomy:
            return False
        left, top, free_width, free_height = highest = min(roomy, key=lambda space: space[1])
        self.spaces.remove(highest)
        self.spaces.append((left + width, top, free_width - width, height))
        self.spaces.append((left, top + height, free_width, free_height - height))
        self.corners[name] = (left, top)
        self.size = (max(self.size[0], left + width), max(self.size[1], top + height))
        return True


def pack(sizes: Mapping[str, Size], limit: int) -> list[Page]:
    """Pages that hold the sizes, of which none may pass the limit. Their order does not matter."""
    pages: list[Page] = []
    for name in sorted(sizes, key=lambda name: (-sizes[name][1], -sizes[name][0], name)):
        if not any(page.add(name, *sizes[name]) for page in pages):
            pages.append(Page([(0, 0, limit, limit)]))
            pages[-1].add(name, *sizes[name])
    if pages:
        pages[-1] = _tightest({name: sizes[name] for name in pages[-1].corners}, limit)
    return pages


def _tightest(sizes: Mapping[str, Size], limit: int) -> Page:
    """The page of least area that holds the sizes. Its empty part takes memory too."""
    pages = (Page([(0, 0, width, limit)]) for width in range(limit, 0, -_WIDTH_STEP))
    whole = [page for page in pages if all(page.add(name, *size) for name, size in sizes.items())]
    return min(whole, key=lambda page: page.size[0] * page.size[1])
