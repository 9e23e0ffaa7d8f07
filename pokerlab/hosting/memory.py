"""Keeps the resident size of a long-running server small and flat."""

import ctypes
import gc
import platform

_M_ARENA_MAX = -8  # from glibc's malloc.h


def settle_memory() -> None:
    """Call once the application is warm, and before there are threads."""
    gc.collect()
    # Numba's many objects stay for good. Left in the count, they would make full collections
    # both slow and rare; the second collection resets that count.
    gc.freeze()
    gc.collect()
    gc.enable()
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        # Or each of 8 heaps a core keeps as much as the largest request that it ever served.
        libc.mallopt(_M_ARENA_MAX, 1)
        libc.malloc_trim(0)
