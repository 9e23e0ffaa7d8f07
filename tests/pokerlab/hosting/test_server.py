import select
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import pytest

from pokerlab.hosting import connections
from pokerlab.hosting.workload import lane_for
from tests.pokerlab.hosting.in_process import running_server, wait_until
from tests.pokerlab.hosting.served import ask, connect, exchange, fetch

FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-For": "127.0.0.9"}


def address(server):
    return f"http://127.0.0.1:{server.port}"


def is_refused(server):
    with suppress(ConnectionError), socket.create_connection(("127.0.0.1", server.port)):
        return False
    return True


@pytest.mark.parametrize(
    "start", [b"GET / HTTP/1.1\r\nHo", b"POST /odds/ HTTP/1.1\r\nContent-Length: 99\r\n\r\nhand"]
)
def test_more_half_sent_requests_than_connections_block_no_one(start, monkeypatch):
    monkeypatch.setattr(connections, "MAX_CONNECTIONS", 80)
    with running_server() as server, ExitStack() as open_sockets:
        stalled = [
            open_sockets.enter_context(socket.create_connection(("127.0.0.1", server.port), 20))
            for _ in range(80)
        ]
        for each in stalled:
            each.sendall(start)
        assert fetch(address(server) + "/").status == 200
        assert len(select.select(stalled, [], [], 20)[0]) == 1  # the one that made room


@pytest.mark.parametrize(("count", "is_answered"), [(3, True), (500, False)])
def test_only_a_few_requests_may_be_sent_ahead_of_their_replies(count, is_answered, may_finish):
    if is_answered:
        may_finish.set()
    request = b"GET /work?work=0 HTTP/1.1\r\nHost: localhost\r\n"
    with running_server() as server, socket.create_connection(("127.0.0.1", server.port), 20) as c:
        c.sendall((request + b"\r\n") * (count - 1) + request + b"Connection: close\r\n\r\n")
        replies = b"".join(iter(lambda: c.recv(65_536), b""))
    assert replies.count(b"finished") == count * is_answered


def test_a_stop_finishes_running_requests_and_takes_no_new_ones(may_finish):
    with ThreadPoolExecutor() as pool, ExitStack() as stack, running_server() as server:
        idle = stack.enter_context(closing(connect(address(server))))
        ask(idle, "/healthz")
        running = pool.submit(fetch, address(server) + "/work?work=1")
        wait_until(lambda: len(lane_for(1)) == 1)
        server.stop()
        wait_until(lambda: is_refused(server))
        assert idle.sock.recv(1) == b""
        may_finish.set()
        assert running.result().text == "finished"


@pytest.mark.parametrize(
    ("proxy", "origin"),
    [(None, "http 127.0.0.1"), ("127.0.0.2", "http 127.0.0.1"), ("127.0.0.1", "https 127.0.0.9")],
)
def test_only_the_trusted_proxy_is_believed(proxy, origin, settings, may_finish):
    settings.TRUSTED_PROXY = proxy
    with running_server() as server:
        assert fetch(address(server) + "/origin", headers=FORWARDED).text == origin


def test_an_ipv4_proxy_is_believed_by_a_server_that_listens_on_ipv6(settings, may_finish):
    settings.TRUSTED_PROXY = "127.0.0.1"
    with running_server(host="::ffff:127.0.0.1") as server:  # as with ::, but on loopback alone
        assert fetch(address(server) + "/origin", headers=FORWARDED).text == "https 127.0.0.9"


@pytest.mark.parametrize("path", ["/", "/healthz", "/nowhere", "/api/odds", "/odds", "/robots.txt"])
def test_head_has_the_length_of_the_body_but_not_the_body(site, path):
    requests = f"HEAD {path} HTTP/1.1\r\nHost: a\r\n\r\nGET /healthz HTTP/1.0\r\nHost: a\r\n\r\n"
    head, following, _body = exchange(site, requests.encode()).split(b"\r\n\r\n")
    assert b"Content-Length: %d\r\n" % len(fetch(site + path).body) in head
    assert following.startswith(b"HTTP/1.0 200 OK")
