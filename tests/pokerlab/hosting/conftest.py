from concurrent.futures import ThreadPoolExecutor

import pytest


@pytest.fixture
def may_finish(settings):
    """Adds the views of tests.pokerlab.hosting.urls. Their work goes on until this event is set."""
    from tests.pokerlab.hosting.urls import may_finish, started

    settings.ROOT_URLCONF = "tests.pokerlab.hosting.urls"
    started.clear()
    may_finish.clear()
    yield may_finish
    may_finish.set()


@pytest.fixture
def pool(may_finish, settings):
    """Threads for clients, of a server with two slots."""
    settings.WORK_SLOTS = 2
    with ThreadPoolExecutor(settings.SERVER_THREADS) as pool:
        yield pool
        may_finish.set()
