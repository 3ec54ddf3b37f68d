"""A process that has done the server's imports, which are most of a start, and forks to run `capetable`.

Run as a program, it is that process: it reads an order a line, and answers each with a line.
"""

import atexit
import gc
import json
import os
import signal
import subprocess
import sys
import threading
import time
from functools import cache
from importlib import import_module
from pathlib import Path

PRELOADED = [
    *(
        "capetable.cli",
        "capetable.server.api.app",
        "capetable.server.api.lan",
        "capetable.server.storage.postgres",
        "alembic.command",
    ),
    *("sqlalchemy.dialects.sqlite", "sqlalchemy.dialects.postgresql", "uvloop"),
    *("uvicorn.protocols.http.auto", "uvicorn.protocols.websockets.auto"),
]


class ForkServer:
    def __init__(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self._process = subprocess.Popen([sys.executable, "-P", __file__], **pipes)
        self._turn = threading.Lock()
        atexit.register(self._process.communicate)

    def ask(self, **order):
        with self._turn:
            print(json.dumps(order), file=self._process.stdin, flush=True)
            return json.loads(self._process.stdout.readline())


@cache
def fork_server(number):
    """Each has a hash seed of its own, as any new interpreter has."""
    return ForkServer()


class Fork:
    """As much of `Popen` as `serving.Server` uses. Standard error is added to a file."""

    def __init__(self, parent, arguments, env, error_file):
        self._parent = parent
        self._status = None
        pipe = error_file.with_name("stdout")
        os.mkfifo(pipe)
        self.pid = parent.ask(run=arguments, env=env, cwd=str(Path.cwd()), out=str(pipe), errors=str(error_file))
        self.stdout = pipe.open()
        pipe.unlink()

    def send_signal(self, number):
        # Until it has been waited for, its id cannot be another's.
        if self._status is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def wait(self, timeout):
        deadline = time.monotonic() + timeout
        while (status := self._parent.ask(status=self.pid)) is None:
            if time.monotonic() > deadline:
                raise subprocess.TimeoutExpired("capetable", timeout)
            time.sleep(0.005)
        self._status = status
        return status


def _take_orders():
    """Returns the order in each fork. The fork server itself ends when its input does."""
    for line in sys.stdin:
        order = json.loads(line)
        if "status" in order:
            ended, status = os.waitpid(order["status"], os.WNOHANG)
            answer = os.waitstatus_to_exitcode(status) if ended else None
        elif not (answer := os.fork()):
            return order
        print(json.dumps(answer), flush=True)
    os._exit(0)


def main():
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()
    for name in PRELOADED:
        import_module(name)
    from capetable import cli, games

    for name in games.GAMES:
        games.game(name)
    gc.freeze()
    gc.enable()

    order = _take_orders()
    files = [(os.devnull, os.O_RDONLY), (order["out"], os.O_WRONLY)]
    for number, (path, flags) in enumerate([*files, (order["errors"], os.O_WRONLY | os.O_CREAT | os.O_APPEND)]):
        os.dup2(opened := os.open(path, flags), number)
        os.close(opened)
    os.chdir(order["cwd"])
    os.environ.clear()
    os.environ.update(order["env"])
    signal.signal(signal.SIGINT, signal.default_int_handler)
    sys.argv[1:] = order["run"]
    cli.main()


if __name__ == "__main__":
    main()
