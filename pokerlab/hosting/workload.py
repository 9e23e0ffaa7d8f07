"""Shares the processor between calculations, so that no visitor can take it from the others.

Quick work runs at once. Longer work takes a slot in one of two lanes, so that a class asking
small questions never queues behind someone's ten-second one.
"""

import math
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple, TypeVar

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _

from pokerlab.hosting.process import giving_way

# All in predicted seconds on one core.
QUICK_WORK = 0.02
MIDDLING_WORK = 0.5
LONGEST_WAIT = 10.0
READING_WORK_PER_BYTE = 1e-6

LONG_REQUEST = 40_000  # bytes
QUEUE_CHECK_INTERVAL = 0.04

_DEADLINE = "pokerlab.deadline"  # a key in request.META

Checkpoint = Callable[[], None]
Answer = TypeVar("Answer")


class ClientLeft(Exception):
    """Nobody is waiting for the answer any more."""


class Overloaded(Exception):
    """The question was sound but the server cannot answer it now. `retry_after` is in seconds."""

    def __init__(self, message: str, retry_after: int) -> None:
        super().__init__(message)
        self.message = message
        self.retry_after = retry_after


class Busy(Overloaded):
    def __init__(self, retry_after: int) -> None:
        message = _("The server is busy with other calculations. Try again in a few seconds.")
        super().__init__(message, retry_after)


class PastDeadline(Overloaded):
    def __init__(self) -> None:
        message = _(
            "The calculation ran out of time and was stopped. Try again when the server is less "
            "busy, or ask for an estimate with fewer samples."
        )
        super().__init__(message, retry_after=math.ceil(LONGEST_WAIT))


@dataclass(eq=False)
class _Ticket:
    work: float
    called: threading.Event = field(default_factory=threading.Event)


class Lane:
    """First come, first served. `slots` calculations run, of at most `places` in the lane."""

    def __init__(self, slots: int, places: int) -> None:
        self._slots = min(slots, places)
        self._places = places
        self._tickets: deque[_Ticket] = deque()  # the first `slots` of them are running
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._tickets)

    @contextmanager
    def slot(self, work: float, checkpoint: Checkpoint) -> Iterator[None]:
        ticket = self._join(work)
        try:
            while not ticket.called.wait(QUEUE_CHECK_INTERVAL):
                checkpoint()
            yield
        finally:
            self._leave(ticket)

    def _join(self, work: float) -> _Ticket:
        ticket = _Ticket(work)
        with self._lock:
            wait = sum(ahead.work for ahead in self._tickets) / self._slots
            if len(self) < self._slots:
                ticket.called.set()
            elif len(self) >= self._places or wait > LONGEST_WAIT:
                raise Busy(retry_after=math.ceil(min(wait, LONGEST_WAIT)))
            self._tickets.append(ticket)
        return ticket

    def _leave(self, ticket: _Ticket) -> None:
        with self._lock:
            self._tickets.remove(ticket)
            if len(self) >= self._slots:
                self._tickets[self._slots - 1].called.set()


class _Lanes(NamedTuple):
    middling: Lane
    heavy: Lane
    long_requests: Lane


@cache
def _lanes_of(slots: int, threads: int) -> _Lanes:
    # Each place holds a thread. The eighth that is left serves pages and quick work.
    return _Lanes(Lane(slots, threads // 2), Lane(slots, threads // 4), Lane(1, threads // 8))


def lanes() -> _Lanes:
    return _lanes_of(settings.WORK_SLOTS, settings.SERVER_THREADS)


def lane_for(work: float) -> Lane:
    return lanes().middling if work <= MIDDLING_WORK else lanes().heavy


@contextmanager
def admitted(request: HttpRequest, work: float) -> Iterator[Checkpoint]:
    """Wait for the processor, for `work` predicted seconds of it. May raise `Busy`.

    Call the checkpoint every 20 to 50 ms: it raises `ClientLeft` or `PastDeadline`.
    """
    checkpoint = _checkpoint(request)
    checkpoint()
    if work < QUICK_WORK:
        yield checkpoint
    else:
        with lane_for(work).slot(work, checkpoint), giving_way():
            yield checkpoint


def calculated(
    request: HttpRequest,
    work: float,
    calculate: Callable[[Checkpoint], Answer],
    *,
    key: Hashable | None = None,
) -> Answer:
    """Run `calculate` once it is admitted. Requests with equal keys ask the same question."""
    with admitted(request, work) as checkpoint:
        return calculate(checkpoint)


@contextmanager
def admitted_to_read(request: HttpRequest, size: int) -> Iterator[None]:
    """Long requests are served one at a time, from start to end. May raise `Busy`.

    Reading ranges is Python, which a second core cannot help, and once read they take megabytes.
    """
    if size <= LONG_REQUEST:
        yield
        return
    work = size * READING_WORK_PER_BYTE
    with lanes().long_requests.slot(work, _checkpoint(request)), giving_way():
        yield


def _checkpoint(request: HttpRequest) -> Checkpoint:
    has_left = request.META.get("waitress.client_disconnected", lambda: False)
    deadline = request.META.setdefault(_DEADLINE, time.monotonic() + settings.WORK_DEADLINE)

    def checkpoint() -> None:
        if has_left():
            raise ClientLeft
        if time.monotonic() > deadline:
            raise PastDeadline

    return checkpoint
