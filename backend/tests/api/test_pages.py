"""Browsers keep the client's code, and an upgrade still leaves nothing stale."""

import os
import re
import shutil

import pytest
from starlette.applications import Starlette
from starlette.testclient import TestClient

from sixgrid.api.http.static_files import Pages
from sixgrid.web_client import client_folder

FOR_GOOD = "max-age=31536000, immutable"


@pytest.fixture
def client(tmp_path):
    client = shutil.copytree(client_folder(), tmp_path / "frontend")
    for path in [client, *client.rglob("*")]:
        os.utime(path, (0, 0))
    return client


def serving(client):
    app = Starlette()
    app.router.default = Pages(client)
    return TestClient(app)


@pytest.fixture
def http(client):
    with serving(client) as http:
        yield http


def code_folder(http):
    return re.search(r'src="(.+?)/js/main\.js"', http.get("/").text)[1]


def test_only_what_is_named_for_its_contents_is_kept_for_good(http):
    folder = code_folder(http)
    links = re.findall(r'(?:href|src)="(.+?)"', http.get("/").text)
    caching = {link: http.get(link).raise_for_status().headers["cache-control"] for link in links}
    assert {link for link in links if caching[link] != FOR_GOOD} == {
        "icons/icon.svg",
        "icons/icon-192.png",
        "manifest.webmanifest",
    }
    for path in ["js/main.js", "client-000000000000/js/main.js", f"{folder}/index.html"]:
        assert http.get(path).raise_for_status().headers["cache-control"] == "no-cache"
    for path in [f"{folder}/js/none.js", f"{folder}/js", f"{folder}/", "client-1/js/main.js"]:
        assert http.get(path).status_code == 404


@pytest.mark.parametrize("name", ["js/main.js", "js/new.js", "css/screens/me.css"])
def test_a_changed_file_moves_the_code_and_an_open_tab_gets_it_without_keeping_it(
    client, http, name
):
    before = code_folder(http)
    (client / name).write_text("changed")
    after = code_folder(http)
    assert after != before
    for folder, caching in [(before, "no-cache"), (after, FOR_GOOD)]:
        answer = http.get(f"{folder}/{name}")
        assert (answer.text, answer.headers["cache-control"]) == ("changed", caching)


def test_a_worker_that_was_not_asked_for_the_page_has_the_new_code_too(client, http):
    code_folder(http)
    (client / "js/new.js").write_text("new")
    answer = http.get(f"{code_folder(serving(client))}/js/new.js")
    assert (answer.text, answer.headers["cache-control"]) == ("new", FOR_GOOD)


def test_a_broken_or_missing_client_leaves_the_apis_404_alone(client):
    (client / "js/routes.js").unlink()
    assert serving(client).get("/api/v1/typo").status_code == 404
    shutil.rmtree(client)
    for path in ["/", "/api/v1/typo", "/favicon.ico"]:
        assert serving(client).get(path).status_code == 404


def test_a_removed_file_goes(client, http):
    before = code_folder(http)
    (client / "js/screens/print.js").unlink()
    assert code_folder(http) != before
    assert http.get("js/screens/print.js").status_code == 404
