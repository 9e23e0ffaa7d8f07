import threading
import time
from contextlib import contextmanager

from pokerlab.hosting.handler import Handler
from pokerlab.hosting.server import Server, bind


@contextmanager
def running_server(application=None, host="127.0.0.1"):
    server = Server(application or Handler(), bind(host, 0))
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield server
    finally:
        server.stop()
        thread.join()


def wait_until(condition):
    give_up = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.005)
