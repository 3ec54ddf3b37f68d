"""A real `capetable serve` on 127.0.0.1, for tests that start it, kill it and start it again."""

import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
import threading
import urllib.request
from pathlib import Path

COMMAND = [sys.executable, "-m", "capetable"]
GREETING = "Capetable is at "
# Only a hung server ever waits this long.
PATIENCE = 60
PRELOADED = ["capetable.cli", "capetable.server.app", "capetable.server.lan", "sqlalchemy.dialects.sqlite", "uvloop"]
PRELOADED += ["uvicorn.protocols.http.auto", "uvicorn.protocols.websockets.auto"]


class Server:
    """Use as `with Server(file) as server:`, then `server.url`. With no file it uses the default data folder."""

    def __init__(self, database, env=None, arguments=()):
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
        command = [*COMMAND, "serve", "--no-browser", "--port", str(self.port), *self.arguments]
        if self.database is not None:
            command += ["--database", str(self.database)]
        self._process = self._launch(command)
        watchdog = threading.Timer(PATIENCE, self._process.kill)
        watchdog.start()
        try:
            line = self._process.stdout.readline()
            assert line.startswith(GREETING), f"The server did not start: {line}{self.errors}"
            self.url = line.removeprefix(GREETING).strip()
            self.port = int(self.url.rpartition(":")[2])
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            direct.open(f"{self.url}/healthz", timeout=PATIENCE).close()
        except BaseException:
            self.kill()
            raise
        finally:
            watchdog.cancel()
        return self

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
    def pid(self):
        return self._process.pid

    @property
    def errors(self):
        """All that it has written to standard error, over every start."""
        return self._error_file.read_text(errors="replace")

    @property
    def _error_file(self):
        return Path(self._errors.name) / "stderr"

    def _launch(self, command):
        with self._error_file.open("a") as errors:
            return subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE, stderr=errors, text=True)

    def _end(self, how):
        process, self._process = self._process, None
        if process is None:
            return None
        how(process)
        try:
            return process.wait(PATIENCE)
        finally:
            process.kill()
            process.stdout.close()


class ForkedServer(Server):
    """For very many starts. Each is a fork of a process that has done the imports, which are most of a start."""

    def _launch(self, command):
        return _Fork(command[len(COMMAND) :], self.env, self._error_file)


class _Fork:
    """As much of `Popen` as `Server` uses."""

    def __init__(self, arguments, env, error_file):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(PRELOADED)
        reader, writer = context.Pipe(duplex=False)
        with reader, writer:
            self._child = context.Process(target=_be_the_command, args=(arguments, env, writer, error_file))
            self._child.start()
            self.stdout = os.fdopen(os.dup(reader.fileno()))
        self.pid, self.kill, self.terminate = self._child.pid, self._child.kill, self._child.terminate

    def wait(self, timeout):
        self._child.join(timeout)
        return self._child.exitcode


def _be_the_command(arguments, env, output, error_file):
    from capetable.cli import main

    os.environ.update(env)
    os.dup2(output.fileno(), 1)
    os.dup2(os.open(error_file, os.O_WRONLY | os.O_CREAT | os.O_APPEND), 2)
    sys.stdout, sys.stderr = os.fdopen(1, "w"), os.fdopen(2, "w", buffering=1)
    sys.argv[1:] = arguments
    main()
