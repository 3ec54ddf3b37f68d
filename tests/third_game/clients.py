"""The server, the lab and the adapters play High Card. test_one_line.py runs these, with the game registered."""

import json
import pickle

import pyspiel
from pettingzoo.test import api_test
from starlette.testclient import TestClient
from typer.testing import CliRunner

import capetable
import capetable.adapters.openspiel
from capetable.adapters.pettingzoo import env
from capetable.cli import app
from capetable.lab import pack_trials
from capetable.server.api.app import create_app
from capetable.server.storage.database import open_database
from capetable.server.storage.store import Store


def test_a_person_plays_a_whole_game_against_a_bot_over_http(tmp_path):
    with TestClient(create_app(Store(open_database(str(tmp_path / "games.sqlite3")))), "http://localhost") as client:
        made = client.post("/api/tables", json={"game": "high-card", "seats": ["human", "normal"], "pace": "instant"})
        path = f"/api/tables/{made.json()['id']}"
        token = client.post(f"{path}/seats", json={"name": "Person"}).json()["token"]
        with client.websocket_connect(f"ws://localhost{path}/live") as socket:
            socket.send_json({"token": token, "log_from": 0})
            while (seen := socket.receive_json())["outcome"] is None:
                if seen["actions"]:
                    move = {"version": seen["version"], "action": seen["actions"][0]["id"]}
                    client.post(
                        f"{path}/actions", json=move, headers={"Authorization": f"Bearer {token}"}
                    ).raise_for_status()
    assert (seen["outcome"]["reason"], len(seen["view"]["played"])) == ("most tricks", 18)


def test_the_lab_simulates_it():
    words = "simulate high-card --bots normal,random --games 40 --seed 1 --workers 1 --json"
    by_bot = json.loads(CliRunner().invoke(app, words, catch_exceptions=False).stdout)["by_bot"]
    assert by_bot["normal"]["wins"] + by_bot["random"]["wins"] == 40


def test_its_pack_passes_a_trial():
    report = pack_trials.run(capetable.game("high-card"), seconds=60, games=5)
    assert (report.games, report.findings) == (5, [])


def test_it_is_a_pettingzoo_environment():
    api_test(env("high-card"), num_cycles=30)


def test_it_is_an_openspiel_game():
    game = pickle.loads(pickle.dumps(pyspiel.load_game("capetable_high_card")))
    pyspiel.random_sim_test(game, num_sims=2, serialize=False, verbose=False)
