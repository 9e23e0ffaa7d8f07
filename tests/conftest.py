import pytest

from tests.hosting.in_process import running_server


@pytest.fixture(scope="session")
def site():
    """The address of the production server, running in this process."""
    with running_server() as server:
        yield f"http://127.0.0.1:{server.port}"
