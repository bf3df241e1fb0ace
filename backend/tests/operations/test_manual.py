"""The examples in docs/running.md work as they are written."""

import os
import re
import shutil
import socket
import ssl
import stat
import subprocess
from pathlib import Path

import httpx
import psycopg
import pytest

from operations.command import output, serving, wait_for
from sixgrid.settings import Settings
from support.player import Player, best
from support.server import TESTS

ROOT = TESTS.parents[1]
MANUAL = (ROOT / "docs/running.md").read_text(encoding="utf-8")

# Debian's nginx.conf logs both requests and errors, unless a server block says otherwise.
NGINX_CONF = """
daemon off;
master_process off;
pid {folder}/nginx.pid;
error_log {folder}/error.log;
events {{}}
http {{
    access_log {folder}/access.log;
    {temporary}
    {site}
}}
"""


def example(text):
    """The first block of code that contains `text`."""
    return next(each for each in re.findall(r"```\w+\n(.*?)```", MANUAL, re.S) if text in each)


def test_the_manual_and_compose_list_every_setting():
    names = {f"SIXGRID_{name.upper()}" for name in Settings.model_fields}
    assert set(re.findall(r"^\| `(SIXGRID_\w+)`", MANUAL, re.M)) == names
    assert set(re.findall(r"(SIXGRID_\w+):", (ROOT / "docker-compose.yml").read_text())) == names


def test_the_service_has_its_state_folder_for_a_home():
    """ProtectHome makes /home unreadable, and libpq gives up on TLS if it cannot read its home."""
    unit = example("[Service]")
    folder = f"/var/lib/{re.search(r'StateDirectory=(.+)', unit)[1]}"
    assert f"Environment=HOME={folder}\n" in unit
    assert f"--home-dir {folder} " in example("useradd")


def test_an_sqlite_backup_is_restored_after_a_crash(own_server):
    folder = Path(own_server.database_url.removeprefix("sqlite:///")).parent
    player = Player(own_server)
    state = player.new("wordswap")
    output(own_server.database_url, "db", "backup", folder / "backup.db")
    player.play(state, "resign")
    own_server.kill()
    subprocess.run(["sh", "-ec", example("cp backup.db")], cwd=folder, check=True)
    assert Player(own_server.start(), player.token).read(state) == state


def test_a_postgresql_database_is_created_backed_up_and_restored(
    postgres, postgres_programs, new_server, tmp_path
):
    def run(text):
        # The test cluster's superuser is called sixgrid, so the manual's user gets another name.
        script = example(text).replace("sixgrid", "manual").replace("-u postgres", "-u sixgrid")
        sudo = 'sudo() { user=$2; shift 2; PGUSER=$user "$@"; }\n'
        environment = {
            "PATH": f"{postgres_programs}:{os.environ['PATH']}",
            "PGHOST": "127.0.0.1",
            "PGPORT": str(postgres.port),
            "PGDATABASE": "postgres",
        }
        subprocess.run(["sh", "-ec", sudo + script], cwd=tmp_path, env=environment, check=True)

    run("createuser")
    server = new_server(f"postgresql://manual@127.0.0.1:{postgres.port}/manual").start()
    player = Player(server)
    state = player.new("wordswap")
    run("pg_dump")
    assert stat.S_IMODE((tmp_path / "manual.dump").stat().st_mode) == 0o600
    player.play(state, "resign")
    server.stop()
    run("pg_restore")
    player = Player(server.start(), player.token)
    assert player.read(state) == state
    assert player.play(state, "swap", **best(state))["version"] == 1
    player.new("gallimaufry")
    with psycopg.connect(f"{server.database_url}_replaced") as old:
        assert old.execute("SELECT count(*) FROM games").fetchone() == (1,)


@pytest.fixture
def nginx(own_server, tmp_path):
    """The manual's nginx in front of a server: a client for it, its ports and its folder."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not program:
        pytest.skip("nginx is not installed")
    folder = tmp_path / "nginx"
    folder.mkdir()
    certificate = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test "
        "-addext subjectAltName=IP:127.0.0.1 -keyout words.key -out words.pem"
    )
    subprocess.run(certificate.split(), cwd=folder, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as a, socket.create_server(("127.0.0.1", 0)) as b:
        plain, secure = a.getsockname()[1], b.getsockname()[1]
    site = (
        example("proxy_pass")
        .replace("127.0.0.1:8000", f"127.0.0.1:{own_server.port}")
        .replace("listen 80;", f"listen 127.0.0.1:{plain};")
        .replace("listen 443 ", f"listen 127.0.0.1:{secure} ")
        .replace("/etc/ssl", str(folder))
        .replace("/var/log/nginx", str(folder))
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    conf = folder / "nginx.conf"
    conf.write_text(NGINX_CONF.format(folder=folder, temporary=temporary, site=site))
    trusted = ssl.create_default_context(cafile=folder / "words.pem")
    with (
        serving([program, "-c", conf, "-e", folder / "error.log"]),
        httpx.Client(
            base_url=f"https://127.0.0.1:{secure}", verify=trusted, trust_env=False
        ) as http,
    ):
        wait_for((folder / "nginx.pid").exists)
        yield http, plain, folder


def test_nginx_logs_no_url_even_while_the_server_is_down(nginx, own_server):
    http, plain_port, folder = nginx
    url = "/api/v1/gallimaufry/packs/hunter2?key=hunter2"
    assert http.post("/api/v1/players").status_code == 201
    assert http.get(f"http://127.0.0.1:{plain_port}{url}").status_code == 301
    assert http.post(url, content=b"a" * 3_000_000).status_code == 413
    own_server.stop()
    assert http.get(url, headers={"Referer": url}).status_code == 502
    wait_for(lambda: "GET 502 upstream=502" in (folder / "sixgrid.log").read_text())
    assert [log.name for log in folder.glob("*.log") if "hunter2" in log.read_text()] == []
