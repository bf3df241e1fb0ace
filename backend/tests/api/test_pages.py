"""Browsers keep the client's code, and an upgrade still leaves nothing stale."""

import os
import re
import shutil
import time

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from sixgrid.api.http.middleware import SecurityHeadersMiddleware
from sixgrid.api.http.static_files import CompressPagesMiddleware, client_router
from sixgrid.web_client import client_folder

IMMUTABLE = "max-age=31536000, immutable"


@pytest.fixture
def client(tmp_path):
    client = shutil.copytree(client_folder(), tmp_path / "frontend")
    (tmp_path / "secret").write_text("This is outside the client's folder.")
    for path in [client, *client.rglob("*")]:
        os.utime(path, (0, 0))
    return client


def serving(client):
    app = FastAPI()
    app.include_router(client_router(client))
    app.add_middleware(CompressPagesMiddleware)
    app.add_middleware(SecurityHeadersMiddleware)
    return TestClient(app)


@pytest.fixture
def http(client):
    with serving(client) as http:
        yield http


def code_folder(http):
    return re.search(r'src="(.+?)/js/start\.js"', http.get("/").text)[1]


def test_only_what_is_named_for_its_contents_is_cached(http):
    folder = code_folder(http)
    links = re.findall(r'(?:href|src)="(.+?)"', http.get("/").text)
    caching = {link: http.get(link).raise_for_status().headers["cache-control"] for link in links}
    assert {link for link in links if caching[link] != IMMUTABLE} == {
        "icons/icon.svg",
        "icons/icon-192.png",
        "manifest.webmanifest",
    }
    for path in ["index.html", "js/main.js", "icons/icon.svg", "client-000000000000/js/main.js"]:
        assert http.get(path).raise_for_status().headers["cache-control"] == "no-store"
    for path in ["js/none.js", "js", "", "%2e%2e/secret", "%00"]:
        assert http.get(f"{folder}/{path}").status_code == 404


def test_code_is_sent_as_written_and_compressed(client, http):
    response = http.get(f"{code_folder(http)}/js/main.js")
    assert response.content == (client / "js/main.js").read_bytes()
    assert response.headers["content-encoding"] == "gzip"
    assert response.headers["content-type"].startswith("text/javascript")


@pytest.mark.parametrize("name", ["js/main.js", "js/new.js", "css/screens/me.css"])
def test_an_upgrade_moves_the_code_and_an_open_tab_gets_it_without_caching_it(client, http, name):
    before = code_folder(http)
    (client / name).write_text("changed")
    os.utime(client / name, (0, 0))  # Some package managers give every file the same date.
    upgraded = serving(client)
    after = code_folder(upgraded)
    assert after != before
    for folder, caching in [(before, "no-store"), (after, IMMUTABLE)]:
        response = upgraded.get(f"{folder}/{name}")
        assert (response.text, response.headers["cache-control"]) == ("changed", caching)


def test_an_edit_shows_at_once_in_the_page_as_written_and_is_never_cached(client, http):
    folder = code_folder(http)
    assert 'src="js/start.js"' in http.get("index.html").text
    (client / "js/main.js").write_text("edited")
    os.utime(client / "js/main.js", (0, time.time() + 1))
    for path in ("js/main.js", f"{folder}/js/main.js"):
        response = http.get(path)
        assert (response.text, response.headers["cache-control"]) == ("edited", "no-store")


def test_a_catalogue_is_listed_in_the_page_and_cached_with_the_code(client):
    (client / "locales").mkdir(exist_ok=True)
    (client / "locales/it.json").write_text('{"Home": "Inizio"}')
    os.utime(client / "locales/it.json", (0, 0))
    http = serving(client)
    listed = re.search(r'name="sixgrid-languages" content="(.+?)"', http.get("/").text)[1]
    assert {"en", "it"} <= set(listed.split())
    response = http.get(f"{code_folder(http)}/locales/it.json")
    assert (response.json(), response.headers["cache-control"]) == ({"Home": "Inizio"}, IMMUTABLE)
