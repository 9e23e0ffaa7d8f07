import pytest

from equity import engine
from tests.hosting.in_process import running_server


@pytest.fixture(scope="session")
def site():
    """The address of the production server, running in this process."""
    engine.warm_up()
    with running_server() as server:
        yield f"http://127.0.0.1:{server.port}"
