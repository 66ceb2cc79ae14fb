"""Give up on a plot that takes too long."""

import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from exactstop import progress

_COMPUTING = tuple(f"exactstop.{part}." for part in ("numbers", "formula", "model", "engine"))


class OutOfTime(BaseException):
    """Not an Exception, so that code which recovers from errors does not carry on."""


@contextmanager
def within(seconds: float) -> Iterator[None]:
    """Raise OutOfTime after that much processor time, so that a busy machine gives the same result.

    Where there is no timer signal, the time is checked only when the work reports its progress.
    """
    deadline = time.process_time() + seconds

    def check(done: int) -> None:
        if time.process_time() >= deadline:
            raise OutOfTime

    def interrupt(number: int, frame: FrameType | None) -> None:
        # An import, a finaliser or a library may be left broken by an exception, so there it waits a tick.
        if frame and frame.f_globals.get("__name__", "").startswith(_COMPUTING):
            check(0)

    @contextmanager
    def listener(label: str, total: int) -> Iterator[progress.Report]:
        yield check

    check(0)
    with progress.listening(listener):
        if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
            yield
            return
        handler = signal.signal(signal.SIGVTALRM, interrupt)
        timer = signal.setitimer(signal.ITIMER_VIRTUAL, seconds, 0.01)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, *timer)
            signal.signal(signal.SIGVTALRM, handler)
