"""NumPy's SFC64 generator, inside the kernels: fetching its words would cost half a sample."""

import numpy as np
from numpy.typing import NDArray

from equity.engine.core.compiling import inlined

Stream = NDArray[np.uint64]  # the state between kernels
State = tuple[np.uint64, np.uint64, np.uint64, np.uint64]  # the same, in registers


def new_stream(seed: int) -> Stream:
    return np.array(np.random.SFC64(seed).state["state"]["state"], np.uint64)


@inlined
def state_of(stream: Stream) -> State:
    return stream[0], stream[1], stream[2], stream[3]


@inlined
def keep_state(stream: Stream, state: State) -> None:
    stream[0], stream[1], stream[2], stream[3] = state


@inlined
def next_word(state: State) -> tuple[State, np.uint64]:
    """The next state, and 64 random bits."""
    a, b, c, counter = state
    word = a + b + counter
    rotated = c << np.uint64(24) | c >> np.uint64(40)
    state = b ^ b >> np.uint64(11), c * np.uint64(9), rotated + word, counter + np.uint64(1)
    return state, word
