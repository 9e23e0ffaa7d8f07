import os
import subprocess
import sys
from pathlib import Path

import pytest
from numba.core import event

from equity import engine
from equity.engine.core import cache
from tests.equity.engine.scenarios import CASES, from_case, typed

ROOT = Path(__file__).parents[3]
START = """
from numba.core import event
from equity import engine
print(engine.is_compiled())
with event.install_recorder("numba:compile") as compiles:
    engine.warm_up()
print(len(compiles.buffer))
"""


def start_afresh(**environment):
    """What a new process says: whether it is compiled, and how often it then compiles."""
    command = [sys.executable, "-c", START]
    return subprocess.check_output(
        command, cwd=ROOT, env=os.environ | environment, text=True
    ).split()


def kernels():
    modules = [module for name, module in sys.modules.items() if name.startswith("equity.engine")]
    return {value for m in modules for value in vars(m).values() if hasattr(value, "signatures")}


def test_after_warming_up_no_question_compiles_or_loads_anything():
    engine.warm_up()
    assert {len(kernel.signatures) for kernel in kernels()} == {1}
    with event.install_recorder("numba:compiler_lock") as compiles:
        for scenario in map(from_case, CASES):
            engine.calculate(scenario)
            engine.calculate(scenario, "estimate", 10)
        for hands in ("AsKs AK,QQ:0.5", "AsKs random", "AsKs QhQd"):
            scenario = typed(hands, "2s7s9h3d", "4c")
            engine.final_hands(scenario)
            engine.next_cards(scenario)
            engine.equity_by_street(scenario)
            engine.equity_against_crowds(scenario)
            engine.equity_by_starting_hand(scenario, 1)
            engine.running_estimate(scenario, [10], 1)
        engine.count_categories(5)
        engine.count_categories(7)
    assert not compiles.buffer


def test_a_later_start_finds_everything_in_the_cache():
    engine.warm_up()
    assert start_afresh(POKERLAB_CACHE_DIR=str(cache.cache_folder().parent)) == ["True", "0"]


def test_an_empty_cache_is_not_compiled(tmp_path, monkeypatch):
    monkeypatch.setattr("equity.engine.warming.cache_folder", lambda: tmp_path)
    assert not engine.is_compiled()
    engine.warm_up()
    assert engine.is_compiled()


@pytest.mark.parametrize("source", ["callee.py", "core/callee.py", "exact/crowd/callee.py"])
def test_an_edit_to_any_source_changes_the_fingerprint(tmp_path, source):
    (tmp_path / source).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / source).write_text("one")
    before = cache._fingerprint(tmp_path)
    (tmp_path / source).write_text("two")
    assert cache._fingerprint(tmp_path) != before


def test_the_fingerprint_covers_the_whole_engine():
    assert Path(engine.__file__).parent == cache.ENGINE


def test_a_read_only_cache_is_copied_to_a_private_folder(tmp_path, monkeypatch):
    def refuse(**_):
        raise PermissionError  # file modes would not stop a test that runs as root

    (tmp_path / "crowd").mkdir()
    (tmp_path / "crowd" / "kernel.nbi").write_text("compiled")
    monkeypatch.setattr("tempfile.TemporaryFile", refuse)
    private = cache._writable(tmp_path)
    assert private != tmp_path
    assert (private / "crowd" / "kernel.nbi").read_text() == "compiled"


@pytest.mark.parametrize("folder", ["file/cache", "~/no-home"])
def test_a_cache_that_cannot_be_made_gives_an_empty_private_folder(folder, tmp_path):
    (tmp_path / "file").touch()
    private = cache._writable(Path(folder) if folder.startswith("~") else tmp_path / folder)
    assert list(private.iterdir()) == []
