import subprocess
import sys

REPORT = (
    "import gc, sys; print(gc.isenabled(), gc.get_freeze_count() > 9999, sys.getswitchinterval())"
)


def state_after(program):
    return subprocess.check_output(
        [sys.executable, "-c", f"{program}\n{REPORT}"], text=True
    ).split()


def test_importing_the_site_and_giving_way_leave_the_process_as_it_was():
    program = """
import pokerlab.wsgi
from pokerlab.hosting.process import giving_way
with giving_way(): pass"""
    assert state_after(program) == state_after("")


def test_serve_tunes_its_own_process():
    program = """
from pokerlab.hosting.process import giving_way, starting_to_serve
with starting_to_serve(): pass
with giving_way(): pass"""
    collects, is_frozen, interval = state_after(program)
    assert (collects, is_frozen, round(float(interval), 3)) == ("True", "True", 0.05)
