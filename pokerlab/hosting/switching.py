"""How long a thread may keep the interpreter while another waits for it."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

# Longer than an ordinary request: with Python's 5 ms, a crowd of them interrupt each other and
# together get less done than one client alone.
_USUAL_INTERVAL = 0.05
_SHORT_INTERVAL = 0.0005

_lock = threading.Lock()
_holders = 0


def let_requests_finish() -> None:
    sys.setswitchinterval(_USUAL_INTERVAL)


@contextmanager
def giving_way() -> Iterator[None]:
    """For long work in Python, behind which a page would wait its turn at each read and write.

    The short interval is not kept all the time, since it slows a crowd of ordinary requests.
    """
    _count(+1)
    try:
        yield
    finally:
        _count(-1)


def _count(change: int) -> None:
    global _holders
    with _lock:
        _holders += change
        sys.setswitchinterval(_SHORT_INTERVAL if _holders else _USUAL_INTERVAL)
