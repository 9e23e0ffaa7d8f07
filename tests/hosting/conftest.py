import pytest


@pytest.fixture
def may_finish(settings):
    """Adds the views of tests.hosting.urls. Their work goes on until this event is set."""
    from tests.hosting.urls import may_finish

    settings.ROOT_URLCONF = "tests.hosting.urls"
    may_finish.clear()
    yield may_finish
    may_finish.set()
