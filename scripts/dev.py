"""./play --dev: run from the sources, restarting the server and reloading the page at each edit.

Vite serves the page on the chosen port, and passes everything else to a server on a second port.
"""

import argparse
import os
import shlex
import signal
import socket
import subprocess
import sys
import time
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

import node
from environment import enter_development_environment
from project import ROOT, WEB

LOOPBACK: Final = "127.0.0.1"
PORT: Final = 8642
# Half-written code must not migrate or spoil the games that you really play.
DATABASE: Final = ROOT / ".venv/dev.sqlite3"
STOPPED: Final = "./play --dev has stopped: see the message above."


def main() -> None:
    parser = argparse.ArgumentParser("./play --dev", description="Other options go to `capetable serve`.")
    parser.add_argument("--port", type=int, default=PORT)
    parser.add_argument("--database", default=str(DATABASE))
    parser.add_argument("--no-browser", action="store_true")
    options, rest = parser.parse_known_args()
    if any(word.partition("=")[0] in ("--lan", "--host", "--public-url") for word in rest):
        parser.error("it serves this machine alone, since Vite would show the sources to the network.")

    if options.port and is_listening(options.port):
        parser.error(f"port {options.port} is in use. Choose another with --port.")

    enter_development_environment(__file__)
    node.install_packages(WEB)
    # The cards' pictures are drawn only by a build, and the server serves them from there.
    node.npm(WEB, "run", "--silent", "build")

    page_port, server_port = options.port or free_port(), free_port()
    serve = [sys.executable, "-m", "capetable", "serve", "--no-browser", "--database", options.database, *rest]
    watch = [sys.executable, "-m", "watchfiles", "--verbosity", "warning", "--ignore-paths"]
    watch += [str(ROOT / "src/capetable/server/page"), shlex.join([*serve, "--port", str(server_port)])]
    npm, environment = node.npm_command()
    environment["CAPETABLE_DEV_SERVER"] = f"http://{LOOPBACK}:{server_port}"
    vite = [*npm, "run", "--silent", "dev", "--", "--host", LOOPBACK, "--port", str(page_port), "--strictPort"]

    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: sys.exit(0))
    with running([*watch, str(ROOT / "src")], Path.cwd()) as server, running(vite, WEB, environment) as page:
        while not (is_listening(server_port) and is_listening(page_port)):
            if server.poll() is not None or page.poll() is not None:
                sys.exit(STOPPED)
            time.sleep(0.2)
        print(f"Capetable is at http://{LOOPBACK}:{page_port}", flush=True)
        if not options.no_browser:
            webbrowser.open(f"http://{LOOPBACK}:{page_port}")
        page.wait()
    sys.exit(STOPPED)


@contextmanager
def running(command: list[str], folder: Path, env: dict[str, str] | None = None) -> Iterator[subprocess.Popen[bytes]]:
    """Runs a command in its own process group, so that everything it starts ends with it."""
    # Its own greeting would name the wrong port.
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=folder, env=env, stdin=quiet, stdout=quiet, start_new_session=True) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        port: int = probe.getsockname()[1]
    return port


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
    except subprocess.CalledProcessError:
        sys.exit(STOPPED)
