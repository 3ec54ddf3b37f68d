"""A server in the test's own process, whose clock and notifier the test drives, with two stand-in push services."""

import time
from contextlib import contextmanager
from types import SimpleNamespace
from unittest import mock

from fastapi.testclient import TestClient
from push_service import PushService
from table_client import GAME, Player, open_table

from capetable.players.notifier import LEAVING_SECONDS, Notifier
from capetable.server.api.app import create_app
from capetable.server.storage.database import open_database
from capetable.server.storage.store import Store


class Notifying:
    def __init__(self, client, service, other_service):
        self.client, self.service, self.other_service = client, service, other_service
        self.services = client.app.state.services
        self.time = time.time()

    def table(self, people=2):
        return open_table(self.client, GAME, ["human"] * people)

    def follow(self, table, *seats, service=None):
        """A new player who has these seats, with notices switched on."""
        player = Player(self.client)
        player.keep(table, *seats)
        player.inbox = (service or self.service).subscribe(player)
        return player

    def start_sending(self, after=LEAVING_SECONDS):
        self.time += after
        self.client.portal.call(self.services.notifier.send_due)

    def wait(self, seconds=LEAVING_SECONDS):
        """Moves the clock on, and returns once all that is due has been sent."""

        async def send_all():
            notifier = self.services.notifier
            while True:
                notifier._more.clear()
                await notifier.send_due()
                if not notifier._sending and not notifier._more.is_set():
                    return
                await notifier._more.wait()

        self.time += seconds
        self.client.portal.call(send_all)

    @contextmanager
    def tab(self, table, token, hidden=False):
        """An open page. It gives a function that hides or shows it."""

        def set_hidden(hidden):
            socket.send_json("hidden" if hidden else "shown")
            while socket.receive_json() is not None:
                pass

        with self.client.websocket_connect(f"ws://localhost{table.path}/live") as socket:
            socket.send_json({"token": token, "echo": True, "hidden": hidden})
            socket.receive_json()
            yield set_hidden


@contextmanager
def notifying(database):
    with PushService() as service, PushService() as other, mock.patch.object(Notifier, "_run", mock.AsyncMock()):
        app = create_app(Store(open_database(str(database))), push_services=[service.url, other.url])
        with TestClient(app, "http://localhost") as client:
            server = Notifying(client, service, other)
            with mock.patch("capetable.tables.table.time", SimpleNamespace(time=lambda: server.time)):
                yield server
