"""`sixgrid site`. The browser tests play on what it writes."""

import re
import shutil
from hashlib import sha256

import pytest

from operations.command import complaint, output
from sixgrid.cli import site
from sixgrid.web_client import client_folder

API = "https://api.example.org"


def write(folder, api=API):
    output("", "site", folder, "--api", api)
    return (folder / "index.html").read_text()


def refusal(folder, api=API):
    return complaint("", "site", folder, "--api", api)


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


def served(folder):
    return {name: data for name, data in contents(folder).items() if name != site.RECORD}


def code_in(folder):
    return {name: data for name, data in contents(folder).items() if name.startswith("client-")}


@pytest.fixture
def older_site(tmp_path, monkeypatch):
    """A site written from a client that has a module and an icon which today's has not."""
    older = shutil.copytree(client_folder(), tmp_path / "older")
    (older / "js" / "gone.js").write_text("export {};")
    (older / "icons" / "gone.svg").write_text("<svg/>")
    with monkeypatch.context() as patch:
        patch.setattr(site, "client_folder", lambda: older)
        write(tmp_path / "site", "https://old.example.org")
    return tmp_path / "site"


@pytest.mark.parametrize(
    ("given", "origin", "path"),
    [
        (API, API, "/"),
        ("HTTP://Example.org:8000/Games/", "http://example.org:8000", "/Games/"),
        ("https://example.org/games/api/v1", "https://example.org", "/games/"),
    ],
)
def test_the_page_names_its_server_and_may_call_no_other(tmp_path, given, origin, path):
    page = write(tmp_path, given)
    assert f'<meta name="sixgrid-server" content="{origin}{path}">' in page
    assert f"; connect-src 'self' {origin};" in page
    assert page.index("default-src 'none'") < page.index("<link")


def test_every_link_in_the_page_is_relative_and_leads_to_a_file(tmp_path):
    folder = tmp_path / "new" / "site"
    links = re.findall(r'(?:href|src)="(.+?)"', write(folder))
    assert len(links) > 10
    assert set(links) <= contents(folder).keys()


@pytest.mark.parametrize(
    ("api", "reason"),
    [
        *(
            (api, "must be an address such as")
            for api in [
                "",
                "example.org",
                "ftp://example.org",
                "https://",
                "https://*.example.org",
                "https://bücher.example",
                f"{API}:port",
                f"{API}/?key=1",
                f"{API}/#/",
                f"{API}; script-src *",
                f"{API}/a;b",
                f"{API}/'",
                f'{API}/"><script>',
                f"{API}\n",
            ]
        ),
        ("https://ada:hunter2@example.org", "password"),
        ("http://[::1]:8000", "IPv6"),
        *(
            (f"http://{host}", "IP address")
            for host in ["999.1.1.1", "1.2.3.4.5", "127.1", "010.0.0.1", "example.1", "0x7F:80"]
        ),
        (f"{API}:0", "port"),
        (f"{API}:65536", "port"),
    ],
)
def test_a_bad_address_is_refused_before_anything_is_written(tmp_path, api, reason):
    message = refusal(tmp_path / "site", api)
    assert reason in message
    assert "hunter2" not in message
    assert contents(tmp_path) == {}


@pytest.mark.parametrize(
    ("folder", "reason"),
    [(".", "holds other files"), ("index.html", "is a file"), ("index.html/site", "Cannot write")],
)
def test_somebody_elses_files_are_left_as_they_are(tmp_path, folder, reason):
    (tmp_path / "index.html").write_text("Mine")
    assert reason in refusal(tmp_path / folder)
    assert contents(tmp_path) == {"index.html": b"Mine"}


def test_a_new_checkout_counts_as_empty(tmp_path):
    (tmp_path / ".git").mkdir()
    (tmp_path / ".DS_Store").write_text("Mine")
    write(tmp_path)
    assert (tmp_path / ".DS_Store").read_text() == "Mine"


@pytest.mark.parametrize(
    ("api", "hinted"),
    [
        ("http://example.org", True),
        ("http://192.168.1.20:8000", True),
        ("http://localhost.example.org", True),
        ("http://127.0.0.1:8000", False),
        ("http://localhost:8000", False),
        (API, False),
    ],
)
def test_a_server_that_an_https_page_could_not_call_gets_a_hint(tmp_path, api, hinted):
    assert ("an https:// page" in output("", "site", tmp_path, "--api", api)) == hinted


def test_an_upgrade_keeps_the_previous_code_and_the_owners_additions(tmp_path, older_site):
    previous = code_in(older_site)
    (older_site / "CNAME").write_text("words.example.org")
    write(tmp_path / "fresh")
    expected = served(tmp_path / "fresh") | previous | {"CNAME": b"words.example.org"}
    for _ in range(2):
        write(older_site)
        assert served(older_site) == expected


def test_a_second_upgrade_removes_the_oldest_code(tmp_path, older_site, monkeypatch):
    write(older_site)
    write(tmp_path / "previous")
    (tmp_path / "older/js/gone.js").write_text("export const newest = true;")
    monkeypatch.setattr(site, "client_folder", lambda: tmp_path / "older")
    write(older_site)
    write(tmp_path / "fresh")
    assert served(older_site) == served(tmp_path / "fresh") | code_in(tmp_path / "previous")


def test_an_upgrade_gives_the_code_new_addresses_so_no_cache_can_mix_versions(older_site):
    code = re.compile(r'"([^"]+\.(?:js|css))"')
    before = set(code.findall((older_site / "index.html").read_text()))
    assert before
    assert before.isdisjoint(code.findall(write(older_site)))


def test_a_file_that_was_edited_is_not_replaced(older_site):
    (older_site / "index.html").write_text("Mine")
    before = contents(older_site)
    assert "index.html' is not as this command wrote it" in refusal(older_site)
    assert contents(older_site) == before


def test_a_damaged_record_removes_nothing_outside_the_folder(tmp_path, older_site):
    outside = tmp_path / "notes.txt"
    outside.write_text("Mine")
    (older_site / "up").symlink_to(tmp_path)
    with (older_site / site.RECORD).open("a") as record:
        for name in ("../notes.txt", outside, "up/notes.txt"):
            record.write(f"{sha256(b'Mine').hexdigest()}  {name}\n")
    write(older_site)
    assert outside.read_text() == "Mine"


def test_a_run_that_was_cut_short_can_be_repeated(tmp_path, older_site, monkeypatch):
    def fail_to_remove(folder, name):
        raise OSError(5, "Input/output error")

    previous = code_in(older_site)
    with monkeypatch.context() as patch:
        patch.setattr(site, "_remove", fail_to_remove)
        assert "Input/output error" in refusal(older_site)
    write(older_site)
    write(tmp_path / "fresh")
    assert served(older_site) == served(tmp_path / "fresh") | previous
