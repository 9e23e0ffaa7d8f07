"""docs/nginx.conf in front of two replicas, with only its addresses and log folder changed."""

import shutil
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from tests.pokerlab.hosting.served import free_port, serving, wait_for_site

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
EXAMPLE = Path(__file__).parents[2] / "docs/nginx.conf"
# As on Debian, another server is the default one, and its log has the usual format.
MAIN_CONFIGURATION = """
daemon off; pid nginx.pid; error_log error.log;
events {}
http {
    access_log access.log;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    include pokerlab.conf;
    server { listen 127.0.0.1:PORT default_server; server_name _; return 404; }
}
"""


@dataclass
class Site:
    address: str
    replicas: list
    folder: Path

    def logs(self):
        of_nginx = [file.read_text() for file in self.folder.glob("*.log")]
        return "".join(of_nginx + [replica.log for replica in self.replicas])


@contextmanager
def replicas_behind_nginx(command):
    variables = {"POKERLAB_SUB_PATH": "/poker", "POKERLAB_TRUSTED_PROXY": "127.0.0.1"}
    with ExitStack() as stack:
        replicas = [stack.enter_context(serving(command, **variables)) for _ in range(2)]
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        folder.chmod(0o755)  # started by root, nginx works as another user
        port = free_port()
        _configure(folder, port, replicas)
        nginx = stack.enter_context(
            subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"])
        )
        stack.callback(nginx.terminate)
        site = Site(f"http://127.0.0.1:{port}/poker/", replicas, folder)
        wait_for_site(site.address, nginx)
        yield site


def _configure(folder, port, replicas):
    first, second = (urlsplit(replica.address).netloc for replica in replicas)
    example = EXAMPLE.read_text()
    for old, new in {
        "listen 80;": f"listen 127.0.0.1:{port};",
        "server_name school.example;": "server_name 127.0.0.1;",
        "127.0.0.1:8001": first,
        "127.0.0.1:8002": second,
        "/var/log/nginx": str(folder),
    }.items():
        assert old in example, old
        example = example.replace(old, new)
    (folder / "pokerlab.conf").write_text(example)
    (folder / "nginx.conf").write_text(MAIN_CONFIGURATION.replace("PORT", str(port)))
