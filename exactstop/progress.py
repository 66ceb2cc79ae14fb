"""How long computations say how far they are, without knowing who is listening."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar

Report = Callable[[int], None]
"""Takes the amount of work done so far."""
Listener = Callable[[str, int], AbstractContextManager[Report]]


@contextmanager
def _silent(label: str, total: int) -> Iterator[Report]:
    yield lambda done: None


_listener: ContextVar[Listener] = ContextVar("listener", default=_silent)


def task(label: str, total: int) -> AbstractContextManager[Report]:
    return _listener.get()(label, total)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
