"""Single processor instructions that Numba has no name for."""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from equity.engine.core.compiling import inlined


def _count_ones(_typing: Any, _bits: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), emit


def _wide_product(_typing: Any, _first: Any, _second: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        word, double = ir.IntType(64), ir.IntType(128)
        product = builder.mul(*(builder.zext(argument, double) for argument in arguments))
        halves = (builder.lshr(product, double(64)), product)
        words = [builder.trunc(half, word) for half in halves]
        return context.make_tuple(builder, signature.return_type, words)

    two_words = types.UniTuple(types.uint64, 2)  # type: ignore[no-untyped-call]
    return two_words(types.uint64, types.uint64), emit


# For kernels only: how many bits of a number are set, and the high and low words of a product.
count_ones = cast(Callable[[int], int], intrinsic(_count_ones))
wide_product = cast(
    Callable[[np.uint64, np.uint64], tuple[np.uint64, np.uint64]], intrinsic(_wide_product)
)


@inlined
def lowest_bit(bits: int) -> int:
    """The position of the lowest bit that is set."""
    return count_ones(~bits & (bits - 1))
