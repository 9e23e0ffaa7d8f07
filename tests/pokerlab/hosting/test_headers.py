import gzip

import pytest
from django.core.management import call_command
from django.templatetags.static import static

from pokerlab.hosting.static_files import fingerprint


@pytest.mark.parametrize("path", ["/", "/nowhere", "/api/odds", static("img/icon.svg")])
def test_every_kind_of_response_has_the_security_headers(client, path):
    response = client.get(path)
    assert response["Content-Security-Policy"].startswith("default-src 'none'; ")
    assert "unsafe" not in response["Content-Security-Policy"]
    assert response["X-Content-Type-Options"] == "nosniff"
    assert response["X-Frame-Options"] == "DENY"
    assert response["Referrer-Policy"] == "same-origin"
    assert not response.cookies


def test_the_opener_policy_is_sent_only_where_browsers_accept_it(client):
    assert "Cross-Origin-Opener-Policy" not in client.get("/")
    assert client.get("/", secure=True)["Cross-Origin-Opener-Policy"] == "same-origin"


def test_the_deployment_checks_pass():
    call_command("check", deploy=True, fail_level="WARNING")


def test_a_static_file_is_compressed_and_cached_for_good(client, settings):
    response = client.get(static("css/tokens.css"), headers={"Accept-Encoding": "gzip"})
    source = settings.ASSETS_DIR / "static/css/tokens.css"
    assert gzip.decompress(response.content) == source.read_bytes()
    assert int(response["Content-Length"]) == len(response.content)
    assert response["Content-Type"].startswith("text/css")
    assert "immutable" in response["Cache-Control"]
    again = client.get(
        static("css/tokens.css"), headers={"If-Modified-Since": response["Last-Modified"]}
    )
    assert again.status_code == 304


def test_the_fingerprint_follows_names_and_contents(tmp_path):
    file = tmp_path / "a.js"
    file.write_text("1")
    first = fingerprint(tmp_path)
    file.write_text("2")
    second = fingerprint(tmp_path)
    file.write_text("1")
    assert fingerprint(tmp_path) == first
    file.rename(tmp_path / "b.js")
    assert len({first, second, fingerprint(tmp_path)}) == 3
