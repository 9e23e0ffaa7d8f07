"""Starting `pokerlab serve` as a process, and asking it things. Standard library only."""

import os
import re
import socket
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

FORM = {"Content-Type": "application/x-www-form-urlencoded"}
START_TIMEOUT = 300


class Reply(NamedTuple):
    status: int
    headers: HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()


def connect(address):
    return HTTPConnection(urlsplit(address).netloc, timeout=60)


def ask(connection, path, body=None, headers=None):
    """A GET, or with a body a form's POST."""
    if body is None:
        connection.request("GET", path, headers=headers or {})
    else:
        connection.request("POST", path, body, FORM | (headers or {}))
    response = connection.getresponse()
    return Reply(response.status, response.headers, response.read())


def fetch(url, body=None, headers=None):
    parts = urlsplit(url)
    with closing(connect(url)) as connection:
        return ask(connection, url.removeprefix(f"http://{parts.netloc}"), body, headers)


def exchange(address, sent):
    """Send bytes that no HTTP client would, and read until the server hangs up."""
    parts = urlsplit(address)
    with socket.create_connection((parts.hostname, parts.port), 60) as connection:
        connection.sendall(sent)
        return b"".join(iter(lambda: connection.recv(65_536), b""))


@dataclass
class Served:
    process: subprocess.Popen
    log_file: Path
    address: str = ""  # with its sub-path and final slash

    @property
    def log(self):
        return self.log_file.read_text(encoding="utf-8")


@contextmanager
def serving(command, port=0, **variables):
    """Run `command serve` on loopback until the block ends."""
    with tempfile.TemporaryDirectory() as folder:
        log_file = Path(folder, "log")
        with log_file.open("w") as log:
            process = subprocess.Popen(
                [*command, "serve", "--host", "127.0.0.1", "--port", str(port)],
                stdout=log,
                env=os.environ | variables,
            )
        try:
            served = Served(process, log_file)
            served.address = _wait_for_address(served)
            yield served
        finally:
            process.kill()
            process.wait()


def _wait_for_address(served):
    give_up = time.monotonic() + START_TIMEOUT
    while served.process.poll() is None and time.monotonic() < give_up:
        if printed := re.search(r"Pokerlab is at (\S+) ", served.log):
            return printed[1]
        time.sleep(0.02)
    raise RuntimeError(f"The server did not start:\n{served.log}")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def wait_for_site(address, process):
    """For a server that does not print its address."""
    give_up = time.monotonic() + START_TIMEOUT
    while process.poll() is None and time.monotonic() < give_up:
        with suppress(ConnectionError):
            return fetch(address + "healthz")
        time.sleep(0.05)
    raise RuntimeError(f"Nothing answers at {address}")
