"""The base of every scrolling list. It draws only what is on screen and has changed."""

from rich.segment import Segment
from textual.cache import LRUCache
from textual.content import Content, Span
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

_Key = tuple[str, tuple[Span, ...]]


class Lines(ScrollView, can_focus=True):
    """Subclasses supply `line_at`, and call `repaint` when it would give something new."""

    ALLOW_SELECT = False

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.auto_links = False
        self._strips: LRUCache[_Key, Strip] = LRUCache(512)
        self._on_screen: dict[int, _Key] = {}
        self._content_size = Size()

    @property
    def room(self) -> int:
        """The width that text may take."""
        return max(self.scrollable_content_region.width, 8)

    def line_at(self, y: int) -> Content:
        raise NotImplementedError

    def repaint(self, size: Size | None = None) -> None:
        """`size` is that of all the lines together, if it may have changed."""
        if size is not None:
            # Assigning `virtual_size` would lay the whole screen out again at every step.
            self._content_size = size
            self.set_reactive(Lines.virtual_size, size)
            self._scroll_update(size)
        (width, height), top = self.size, self.scroll_offset.y
        changed = [
            y for y in range(height) if self._on_screen.get(y) != content_key(self._text(top + y))
        ]
        if changed:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def reveal(self, region: Region) -> None:
        window = self.scrollable_content_region.at_offset(self.scroll_offset)
        if not window.contains_region(region):
            self.scroll_to_region(region, animate=False, force=True, immediate=True)

    def _text(self, y: int) -> Content:
        return self.line_at(y) if y < self._content_size.height else Content.empty()

    def render_lines(self, crop: Region) -> list[Strip]:
        # These are slow to look up, and the same for every line.
        self._frame = self.scroll_offset, self.size.width, self.visual_style
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        (left, top), width, base = self._frame
        text = self._text(top + y)
        key = self._on_screen[y] = content_key(text)
        if (strip := self._strips.get(key)) is None:
            pieces = text.render(base, "", self._get_style)
            strip = self._strips[key] = Strip(
                [Segment(p, style.rich_style) for p, style in pieces if p]
            )
        return strip.crop_extend(left, left + width, base.rich_style)

    def notify_style_update(self) -> None:
        self._strips.clear()
        super().notify_style_update()


def content_key(text: Content) -> _Key:
    """`Content` itself compares equal whatever its styles are."""
    return text.plain, tuple(text.spans)
