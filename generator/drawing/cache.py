"""What the lower layers know of the cache. The pipeline hands them the real one, from `store/`."""

from collections.abc import Callable


class Cache:
    """This one keeps nothing."""

    def kept(self, key: str, make: Callable[[], bytes]) -> bytes:
        """What `make` gives, or gave before. The key must name all that affects it, but for our code and Pillow."""
        return make()


NO_CACHE = Cache()
