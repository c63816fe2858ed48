"""The base of every scrolling list: it draws only the lines that are on screen."""

from textual.content import Content
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual


class Lines(ScrollView, can_focus=True):
    """Subclasses call `resize_content` and supply `line_at`."""

    ALLOW_SELECT = False

    def on_mount(self) -> None:
        self.auto_links = False

    @property
    def room(self) -> int:
        """The width that text may take."""
        return max(self.scrollable_content_region.width, 8)

    def line_at(self, y: int) -> Content:
        raise NotImplementedError

    def render_line(self, y: int) -> Strip:
        left, top = self.scroll_offset
        if top + y >= self.virtual_size.height or not (text := self.line_at(top + y)):
            return Strip.blank(self.size.width, self.rich_style)
        strips = Visual.to_strips(self, text, text.cell_length, 1, self.visual_style)
        return strips[0].crop_extend(left, left + self.size.width, self.rich_style)

    def reveal(self, region: Region) -> None:
        self.scroll_to_region(region, animate=False, force=True, immediate=True)

    def resize_content(self, size: Size) -> None:
        # Assigning `virtual_size` would lay the whole screen out again at every step.
        self.set_reactive(Lines.virtual_size, size)
        self._scroll_update(size)
