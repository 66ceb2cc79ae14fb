"""Give up on a plot that takes too long."""

import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from exactstop import progress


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

    @contextmanager
    def listener(label: str, total: int) -> Iterator[progress.Report]:
        yield check

    check(0)
    with progress.listening(listener):
        if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
            yield
            return
        handler = signal.signal(signal.SIGVTALRM, lambda *_: check(0))
        timer = signal.setitimer(signal.ITIMER_VIRTUAL, seconds, 0.2)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, *timer)
            signal.signal(signal.SIGVTALRM, handler)
