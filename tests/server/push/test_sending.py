"""How notices are sent: where to, and what follows from each answer."""

from contextlib import closing
from email.utils import formatdate

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from push_service import CURVE, PushService, decrypt, from_base64
from serving import Server, run_command
from table_client import GAME, Player, open_table, problem

from capetable.players.notifier import CLAIM_SECONDS, SENDS_PER_SERVICE
from capetable.server.push import endpoints
from capetable.server.push.sender import seconds_to_wait
from capetable.server.storage.database import open_database
from capetable.server.storage.store import Store
from capetable.tables import limits, play

SUBSCRIPTION = "/api/page/me/subscription"
DAY = 86400


def waiting_player(host, *answers, service=None):
    """A player with a notice due, whose push service gives these answers first."""
    table = host.table()
    player = host.follow(table, 0, service=service)
    player.inbox.answers += answers
    table.move(1)
    return player


def subscribed(host, player):
    return bool(host.client.portal.call(host.services.notice_queue.services, player.id))


def test_the_stand_in_decrypts_the_example_in_rfc_8291():
    key = ec.derive_private_key(int.from_bytes(from_base64("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94")), CURVE)
    body = from_base64(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl"
        "7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
    )
    assert decrypt(body, key, from_base64("BTBZMqHH6r4Tts7J_aSIgg")) == b"When I grow up, I want to be a watermelon"


def test_404_and_410_end_the_subscription_and_other_refusals_drop_the_notice(host):
    elsewhere = host.other_service.inbox("")
    moved = {"Location": elsewhere.subscription["endpoint"]}
    players = {status: waiting_player(host, (status, moved)) for status in (404, 410, 413, 400, 307)}
    host.wait()
    host.wait(DAY)
    assert [player.inbox.requests.qsize() for player in players.values()] == [1] * 5
    assert [status for status, player in players.items() if subscribed(host, player)] == [413, 400, 307]
    assert elsewhere.requests.empty()


def test_429_pauses_all_of_a_devices_notices_for_as_long_as_it_asks(host):
    ann = waiting_player(host, (429, {"Retry-After": "600"}))
    host.wait()
    assert len(ann.inbox.titles()) == 1
    ann.keep(second := host.table(), 0)
    second.move(1)
    host.wait(600)
    assert ann.inbox.titles() == []
    host.wait(1)
    assert len({ann.inbox.next()["table"] for _ in range(2)}) == 2


def test_retry_after_is_a_number_or_a_date(host):
    headers = ["120", formatdate(host.time + 90, usegmt=True), "", "soon", "-5", "9" * 30]
    assert list(map(seconds_to_wait, headers)) == [120, 90, 0, 0, 0, 3 * DAY]


def test_a_failing_service_is_tried_again_ever_more_slowly_until_it_takes_the_notice(host):
    ann = waiting_player(host, (503, {}), (None, {}))
    tries = []
    for seconds in (5, 2, 1, 4, 1, DAY):
        host.wait(seconds)
        tries.append(len(ann.inbox.titles()))
    assert tries == [1, 0, 1, 0, 1, 0]


def test_a_slow_service_holds_up_neither_moves_nor_other_services(host):
    host.service.answering.clear()
    table = host.table()
    slow = [host.follow(table, 0) for _ in range(SENDS_PER_SERVICE + 2)]
    table.move(1)
    host.start_sending()
    quick = waiting_player(host, service=host.other_service)
    host.start_sending()
    assert quick.inbox.next()["title"]
    host.service.answering.set()
    host.wait()
    assert [len(player.inbox.titles()) for player in slow] == [1] * len(slow)


def test_only_one_server_can_claim_a_notice_and_a_dead_servers_claim_runs_out(host):
    ann = waiting_player(host)
    queue, call = host.services.notice_queue, host.client.portal.call
    entries = call(queue.due, [], [], 10)
    claims = [call(queue.claim, entries, int(host.time) + CLAIM_SECONDS) for _ in range(2)]
    assert claims == [entries, []]
    host.wait()
    assert ann.inbox.titles() == []
    host.wait(CLAIM_SECONDS)
    assert len(ann.inbox.titles()) == 1
    assert call(queue.claim, entries, 0) == []


@pytest.mark.parametrize(
    ("endpoint", "service"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", "fcm.googleapis.com"),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", "push.services.mozilla.com"),
        ("https://web.push.apple.com/a", "push.apple.com"),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", "notify.windows.com"),
    ],
)
def test_each_browsers_service_is_known(endpoint, service):
    assert endpoints.service_of(endpoints.parse(endpoint), []) == service


def test_a_subscription_to_any_other_address_or_with_bad_keys_is_refused(host):
    # This player has no seat, so nothing would be sent even if one were taken.
    ann, good = Player(host.client), host.service.inbox("").subscription
    for endpoint in (
        "https://push.example/a",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example/a",
        "https://fcm.googleapis.com@push.example/a",
        "https://user@fcm.googleapis.com/a",
        "https://push.example\\.push.apple.com/a",
        "https://push.example#.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://fcm.googleapis.com/a\r\nHost: push.example",
        host.service.url.replace("http:", "https:"),
        "http://127.0.0.1/a",
        "",
    ):
        assert "--push-service" in problem(ann.call("PUT", SUBSCRIPTION, **good | {"endpoint": endpoint}), 422)
    for keys in ({"p256dh": "B" + "A" * 86}, {"auth": "short"}, {"auth": "é"}):
        assert "keys" in problem(ann.call("PUT", SUBSCRIPTION, **good | {"keys": good["keys"] | keys}), 422)
    problem(ann.call("PUT", SUBSCRIPTION, **good | {"endpoint": good["endpoint"] + "a" * 2048}), 422)
    problem(host.client.put(SUBSCRIPTION, json=good), 401)
    assert not subscribed(host, ann)


def test_a_browser_has_one_subscription_and_a_profile_a_limited_number(host, monkeypatch):
    ann, bea = waiting_player(host), Player(host.client)
    ann.done("PUT", SUBSCRIPTION, **ann.inbox.subscription)
    host.wait()
    assert len(ann.inbox.titles()) == 1
    bea.done("PUT", SUBSCRIPTION, **ann.inbox.subscription)
    assert (subscribed(host, ann), subscribed(host, bea)) == (False, True)

    monkeypatch.setattr(limits, "SUBSCRIPTIONS", 1)
    host.service.subscribe(bea)
    token = host.client.post("/api/players/recover", json={"recovery_code": bea.recovery_code}).json()["token"]
    refused = host.client.put(SUBSCRIPTION, json=ann.inbox.subscription, headers={"Authorization": f"Bearer {token}"})
    assert "Sign an old one out" in problem(refused, 409)


@pytest.mark.slow
def test_a_notice_and_the_servers_key_survive_a_crash(tmp_path):
    with (
        PushService() as service,
        Server(tmp_path / "games.sqlite3", arguments=["--push-service", service.url]) as server,
        server.client() as client,
    ):
        table, ann = open_table(client, GAME, ["human"] * 2), Player(client)
        ann.keep(table, 0)
        inbox = service.subscribe(ann)
        server.kill()
        # As if the server had died just after it stored a move.
        with closing(Store(open_database(str(server.database)))) as store:
            before = store.load(table.id)
            store.save_all([(before, play.move(before, 1, before.version, before.state.legal_actions(1)[0]))])
        server.start()
        assert inbox.next()["table"] == table.id
        assert "Traceback" not in server.errors


def test_an_added_service_is_an_https_origin_or_on_loopback():
    assert endpoints.added_service("https://Push.example:443/") == "https://push.example"
    for url in ("http://push.example", "https://push.example/path", "https://push.example:99999"):
        assert endpoints.added_service(url) is None
    status, _, errors = run_command("serve", "--push-service", "push.example")
    assert (status, "--push-service takes" in errors) == (1, True)
