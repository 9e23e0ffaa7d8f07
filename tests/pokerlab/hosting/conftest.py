import pytest


@pytest.fixture
def may_finish(settings):
    """Adds the views of tests.pokerlab.hosting.urls. Their work goes on until this event is set."""
    from tests.pokerlab.hosting.urls import may_finish

    settings.ROOT_URLCONF = "tests.pokerlab.hosting.urls"
    may_finish.clear()
    yield may_finish
    may_finish.set()
