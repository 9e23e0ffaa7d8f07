"""Where compiled kernels are kept between starts."""

import atexit
import hashlib
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import numba

ENGINE = Path(__file__).parents[1]


@cache
def cache_folder() -> Path:
    """A folder for the kernels, writable if any is.

    Numba misses an edit to a callee in another file, so the name holds a hash of all the sources.
    """
    return _writable(_base_folder() / f"engine-{_fingerprint(ENGINE)}")


def _base_folder() -> Path:
    if chosen := os.environ.get("POKERLAB_CACHE_DIR"):
        return Path(chosen).absolute()
    usual = {"win32": "~/AppData/Local", "darwin": "~/Library/Caches"}.get(sys.platform, "~/.cache")
    # Unlike Path.expanduser, this does not raise for a user id that has no home.
    return Path(os.path.expanduser(os.environ.get("XDG_CACHE_HOME") or usual), "pokerlab")  # noqa: PTH111


def _fingerprint(package: Path) -> str:
    digest = hashlib.sha256(f"{numba.__version__} {sys.implementation.cache_tag}".encode())
    for source in sorted(package.rglob("*.py")):
        digest.update(source.relative_to(package).as_posix().encode() + source.read_bytes())
    return digest.hexdigest()[:16]


def _writable(folder: Path) -> Path:
    """The folder itself or, when it is read-only, a private copy that lasts as long as we do."""
    if folder.is_absolute():
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            return folder
    try:
        private = Path(tempfile.mkdtemp(prefix="pokerlab-"))
    except OSError:
        # Nowhere to write. What is there can still be read, unless the user has no home.
        return folder if folder.is_absolute() else Path(os.devnull)
    atexit.register(shutil.rmtree, private, ignore_errors=True)
    with suppress(OSError):  # what cannot be read is compiled again
        for source in folder.rglob("*.*") if folder.is_absolute() else ():
            copy = private / source.relative_to(folder)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)
    return private
