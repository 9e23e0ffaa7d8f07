"""Waiting for the processor, and the threads that waiting takes."""

import heapq
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from pokerlab.hosting.interruptions import CHECK_INTERVAL, Busy, Checkpoint

RETRY_FOR_A_PLACE = 3  # seconds


@dataclass(eq=False)
class _Ticket:
    work: float
    called: threading.Event = field(default_factory=threading.Event)


class Lane:
    """First come, first served, `slots` at a time.

    Work that has to wait is refused if it is predicted to end more than `horizon` seconds from now.
    """

    def __init__(self, slots: int, horizon: float) -> None:
        self._slots = slots
        self._horizon = horizon
        self._tickets: deque[_Ticket] = deque()  # the first `slots` of them are running
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._tickets)

    @contextmanager
    def slot(self, work: float, checkpoint: Checkpoint) -> Iterator[None]:
        ticket = self._join(work)
        try:
            while not ticket.called.wait(CHECK_INTERVAL):
                checkpoint()
            yield
        finally:
            self._leave(ticket)

    def _join(self, work: float) -> _Ticket:
        ticket = _Ticket(work)
        with self._lock:
            if len(self) < self._slots:
                ticket.called.set()
            elif (wait := self._predicted_wait()) + work > self._horizon:
                raise Busy(retry_after=wait)
            self._tickets.append(ticket)
        return ticket

    def _predicted_wait(self) -> float:
        free_at = [0.0] * self._slots
        for ahead in self._tickets:
            heapq.heapreplace(free_at, free_at[0] + ahead.work)
        return free_at[0]

    def _leave(self, ticket: _Ticket) -> None:
        with self._lock:
            self._tickets.remove(ticket)
            if len(self) >= self._slots:
                self._tickets[self._slots - 1].called.set()


class Places:
    """Counts the threads that are tied up, in whichever lane, so that some are always free."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._holders: set[int] = set()
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._holders)

    @contextmanager
    def held(self) -> Iterator[None]:
        """A thread that has a place keeps that one."""
        thread = threading.get_ident()
        if thread in self._holders:
            yield
            return
        with self._lock:
            if len(self) >= self._count:
                raise Busy(retry_after=RETRY_FOR_A_PLACE)
            self._holders.add(thread)
        try:
            yield
        finally:
            self._holders.remove(thread)
