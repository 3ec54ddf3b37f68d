"""A real `capetable serve` on 127.0.0.1, for tests that start it, kill it and start it again."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from fork_server import Fork, fork_server

COMMAND = [sys.executable, "-m", "capetable"]
GREETING = "Capetable is at "
# Only a hung server ever waits this long.
TIMEOUT = 60


def run_command(*arguments, env=None):
    """Runs `capetable` to its end in a process of its own. Gives its exit status, its output and its errors."""
    with tempfile.TemporaryDirectory(prefix="capetable-") as folder:
        errors = Path(folder, "stderr")
        process = _launch([*map(str, arguments)], os.environ | (env or {}), errors)
        with process.stdout, ThreadPoolExecutor(1) as thread:
            output = thread.submit(process.stdout.read)
            try:
                return process.wait(TIMEOUT), output.result(), errors.read_text()
            finally:
                process.kill()


def _launch(arguments, env, error_file, fresh=False, parent=1):
    with error_file.open("a") as errors:
        # Only Linux is safe to fork on.
        if fresh or sys.platform != "linux":
            return subprocess.Popen(COMMAND + arguments, env=env, stdout=subprocess.PIPE, stderr=errors, text=True)
    return Fork(fork_server(parent), arguments, env, error_file)


class Server:
    """Use as `with Server(file) as server:`, then `server.url`. With no file it uses the default data folder.

    It is forked from a process that has done the imports. With `fresh`, each start is a new interpreter instead.
    """

    def __init__(self, database, env=None, arguments=(), fresh=False):
        self._fresh = fresh
        self._starts = 0
        self.database = database
        self.arguments = arguments
        # The user's own games are never a test's.
        self.env = {**os.environ, "CAPETABLE_DATABASE": "", **(env or {})}
        self.port = 0
        self.url = None
        self._process = None
        self._errors = None

    def __enter__(self):
        self._errors = tempfile.TemporaryDirectory(prefix="capetable-")
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self._errors.cleanup()

    def start(self):
        """Return once it answers. Every start after the first takes the same port."""
        command = ["serve", "--no-browser", "--port", str(self.port), *map(str, self.arguments)]
        if self.database is not None:
            command += ["--database", str(self.database)]
        self._starts += 1
        # Two fork servers take turns, so that whatever depends on the order of a set still differs after a restart.
        self._process = _launch(command, self.env, self._error_file, self._fresh, self._starts % 2)
        watchdog = threading.Timer(TIMEOUT, self._process.kill)
        watchdog.start()
        try:
            line = self._process.stdout.readline()
            assert line.startswith(GREETING), f"The server did not start: {line}{self.errors}"
            self.url = line.removeprefix(GREETING).strip()
            self.port = int(self.url.rpartition(":")[2])
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            direct.open(f"{self.url}/healthz", timeout=TIMEOUT).close()
        except BaseException:
            self.kill()
            raise
        finally:
            watchdog.cancel()
        return self

    def client(self):
        # Imported late, since the wheel's tests run without it.
        import httpx

        # It speaks plain HTTP, and loading the certificates for HTTPS is slow.
        client = httpx.Client(base_url=self.url, timeout=TIMEOUT, trust_env=False, verify=False)
        client.server = self
        return client

    def stop(self):
        """Ask it to end, and give its exit status."""
        return self._end(lambda process: process.terminate())

    def interrupt(self):
        """Press Ctrl-C, and give its exit status."""
        return self._end(lambda process: process.send_signal(signal.SIGINT))

    def kill(self):
        """End it with no warning, as a crash would."""
        return self._end(lambda process: process.kill())

    def restart(self):
        """A crash, then a start on the same port and database."""
        self.kill()
        return self.start()

    @property
    def is_running(self):
        return self._process is not None

    @property
    def pid(self):
        return self._process.pid

    @property
    def errors(self):
        """All that it has written to standard error, over every start."""
        return self._error_file.read_text(errors="replace")

    @property
    def _error_file(self):
        return Path(self._errors.name) / "stderr"

    def _end(self, how):
        process, self._process = self._process, None
        if process is None:
            return None
        how(process)
        try:
            return process.wait(TIMEOUT)
        finally:
            process.kill()
            process.stdout.close()
