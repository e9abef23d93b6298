"""Where kept faces wait between saves. `kept_faces.py` decides which may be kept, and under what key."""

from collections.abc import Callable, Hashable

from generator.layout.element_drawing import ElementDrawer
from generator.layout.flow.continuing import Page
from generator.layout.item_messages import has_errors

Draw = Callable[[ElementDrawer], list[Page]]


class Keeping:
    """Faces that pass from one drawing of a game to the next. Those that the next doesn't ask for are let go."""

    def __init__(self, last: "Keeping | None") -> None:
        self._earlier = last._kept if last else {}
        self._earlier_unkept = last._unkept if last else []
        self._kept: dict[Hashable, tuple[list[Page], Draw]] = {}
        self._unkept: list[Draw] = []
        self.carried_over: list[Draw] = []
        """The work that was saved."""

    def recall(self, key: Hashable, work: Draw, drawer: ElementDrawer) -> list[Page]:
        """The key must hold all that the work depends on, the game's own values included."""
        if found := self._kept.get(key):
            return found[0]
        if found := self._earlier.get(key):
            self.carried_over.append(work)
            self._kept[key] = found[0], work
            return found[0]
        self._unkept.append(work)  # In case it raises.
        pages = work(drawer)
        if not any(has_errors(messages) for _, messages in pages):  # A hint may list names that are in no key.
            self._kept[key] = pages, self._unkept.pop()
        return pages

    def left_behind(self) -> list[Draw]:
        """The last drawing's work that wasn't carried over."""
        return [*self._earlier_unkept, *(self._earlier[key][1] for key in self._earlier.keys() - self._kept.keys())]

    def close(self) -> None:
        """Lets go of the last drawing."""
        self._earlier, self._earlier_unkept, self.carried_over = {}, [], []
