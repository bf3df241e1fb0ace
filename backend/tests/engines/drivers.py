"""Firefox and WebKit behind one function, `send(command, body)`, that speaks WebDriver.

Debian has no geckodriver, and Playwright drives only its own builds. Firefox takes the same
commands itself, over its Marionette socket.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress

import httpx
import pytest

#: Each command's method and path in WebDriver, by its name in Marionette.
COMMANDS = {
    "ExecuteScript": ("POST", "execute/sync"),
    "Navigate": ("POST", "url"),
    "PerformActions": ("POST", "actions"),
    "SetWindowRect": ("POST", "window/rect"),
    "TakeScreenshot": ("GET", "screenshot"),
}
FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    "ui.prefersReducedMotion": 1,
    # Fewer processes, for less CPU.
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "browser.newtabpage.enabled": False,
    "browser.newtab.preload": False,
    # Marionette turns off the other calls to Mozilla's hosts.
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


class DriverError(Exception):
    pass


def wait_for(condition, what):
    """Gives the first true result. Generous, because a wait ends as soon as that comes."""
    deadline = time.monotonic() + 90
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.05)
    return result


@contextmanager
def _running(command, folder, settings=None, **options):
    """A program that keeps its files in `folder`, and ends with all of its children."""
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not on PATH")
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    environment = kept | {"HOME": str(folder), "TZ": "UTC"} | (settings or {})
    with (folder / "log").open("a") as log:
        options = {"stdout": log, "stderr": log, "start_new_session": True, **options}
        with subprocess.Popen(command, env=environment, **options) as process:
            try:
                yield process
            finally:
                # Xvfb removes its socket only if it is asked to stop.
                with suppress(ProcessLookupError, subprocess.TimeoutExpired):
                    os.killpg(process.pid, signal.SIGTERM)
                    process.wait(10)
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def firefox(folder):
    lines = [f'user_pref("{name}", {json.dumps(on)});' for name, on in FIREFOX_PREFERENCES.items()]
    (folder / "user.js").write_text("\n".join(lines))
    program = "firefox" if shutil.which("firefox") else "firefox-esr"
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", folder]
    announced = folder / "MarionetteActivePort"
    with _running(command, folder, {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}):
        port = wait_for(lambda: announced.exists() and announced.read_text(), "Firefox")
        with socket.create_connection(("127.0.0.1", int(port)), 120) as connection:
            stream = connection.makefile("rb")

            def receive():
                length = b""
                while (byte := stream.read(1)).isdigit():
                    length += byte
                return json.loads(stream.read(int(length)))

            def send(command, body):
                message = json.dumps([0, 1, f"WebDriver:{command}", body]).encode()
                connection.sendall(b"%d:%s" % (len(message), message))
                _, _, error, result = receive()
                if error:
                    raise DriverError(error["message"])
                return result.get("value")

            receive()
            send("NewSession", {})
            yield send


@contextmanager
def webkit(folder):
    with ExitStack() as stack:
        # WebKitGTK has no headless mode.
        xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
        screen = stack.enter_context(_running(xvfb, folder, stdout=subprocess.PIPE))
        settings = {
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "GDK_BACKEND": "x11",
            "NO_AT_BRIDGE": "1",
            "GTK_A11Y": "none",
            # Without a graphics card, drawing through OpenGL costs far more.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        # GTK's word for reduced motion.
        gtk = folder / ".config" / "gtk-3.0"
        gtk.mkdir(parents=True, exist_ok=True)
        (gtk / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        stack.enter_context(_running(["WebKitWebDriver", f"--port={port}"], folder, settings))
        http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False)
        stack.enter_context(http)

        def request(method, path, body):
            answer = http.request(method, path, json=body if method == "POST" else None)
            if answer.is_error:
                raise DriverError(answer.text)
            return answer.json()["value"]

        def start():
            with suppress(httpx.ConnectError):
                return request("POST", "/session", {"capabilities": {}})["sessionId"]

        def send(command, body):
            method, path = COMMANDS[command]
            return request(method, f"/session/{session}/{path}", body)

        session = wait_for(start, "WebKit")
        yield send
