"""The decorators that turn the engine's loops into machine code."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import caching
from numba.extending import register_jitable

from equity.engine.cache import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile on first call, keep on disk, and run without the interpreter's lock.

    A kernel works in the arrays it is given and cannot make any, which spares its loops all
    reference counting. Indices are not checked.
    """
    return _compile(function, _nrt=False)


def allocating_kernel(function: Function) -> Function:
    """A kernel that may make arrays of its own."""
    return _compile(function, _nrt=True)


def inlined(function: Function) -> Function:
    """A part of a kernel, merged into its callers. It cannot make arrays either."""
    register_jitable(forceinline=True, _nrt=False, **_OPTIONS)(function)
    return function


def subroutine(function: Function) -> Function:
    """A part of a kernel that is large enough to be compiled once and called."""
    register_jitable(_nrt=False, **_OPTIONS)(function)
    return function


def _compile(function: Function, **options: bool) -> Function:
    dispatcher = numba.njit(nogil=True, **_OPTIONS, **options)(function)
    if not numba.config.DISABLE_JIT:
        dispatcher._cache = _KernelCache(function)
    return cast(Function, dispatcher)


class _Locator(caching._CacheLocator):  # type: ignore[misc]
    """Numba's own locators go by a source's path and date, which a copy or an image changes."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._py_file = inspect.getfile(function)

    @classmethod
    def from_function(cls, function: Callable[..., Any], _source: str) -> "_Locator":
        return cls(function)

    def get_cache_path(self) -> str:
        return str(cache_folder(Path(self._py_file).parent))

    def get_source_stamp(self) -> int:
        return 0  # the folder's name already stands for the sources

    def get_disambiguator(self) -> str:
        return "kernel"


class _CacheFiles(caching.CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = (_Locator,)


class _KernelCache(caching.FunctionCache):  # type: ignore[misc]
    _impl_class = _CacheFiles
