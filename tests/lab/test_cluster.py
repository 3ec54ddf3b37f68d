"""On a real Dask cluster, on 127.0.0.1."""

import os
import signal
import socket
import sys
from functools import reduce

import pytest
from distributed import LocalCluster
from smash_table import write_pack

import capetable
from capetable.games.smash_masters.lab.study import SmashStudy
from capetable.lab import cluster, running
from capetable.lab.plan import Plan, load_bot_class
from capetable.lab.tally import Tally

BOT = """
import capetable

class Last(capetable.Bot):
    def choose(self, view):
        return self.random.choice(view.actions[-3:] + view.actions[:3])
"""


@pytest.mark.slow
def test_a_worker_killed_in_mid_run_loses_no_game_and_doubles_none(tmp_path, monkeypatch):
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as workers:
        # Only now, so that the workers can find neither the pack nor the bot.
        (tmp_path / "far_away.py").write_text(BOT)
        monkeypatch.syspath_prepend(tmp_path)
        story = '[[story]]\nname = "Tea Break"\nsource = "original"\nsteps = [{ do = "draw" }]'
        game = capetable.game("smash-masters", pack=write_pack(tmp_path, story))
        bot_factories = {"far": load_bot_class("far_away:Last")}
        plan = Plan(game, 150, 1, (2,), ("far", "random"), tuple("ABCDEF"), bot_factories=bot_factories)
        for file in tmp_path.glob("*.*"):
            file.unlink()
        sys.path.remove(str(tmp_path))

        tally, killed_at = Tally(), None
        for batch in cluster.run(plan, workers.scheduler_address):
            tally = tally.plus(batch)
            if killed_at is None and tally.games >= 4:
                os.kill(workers.workers[0].pid, signal.SIGKILL)
                killed_at = tally.games
    assert killed_at < tally.games == 150
    study = SmashStudy(plan)
    assert study.data(tally) == study.data(reduce(Tally.plus, running.run(plan, 1)))


def test_an_address_where_nothing_answers_gets_advice(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    plan = Plan(capetable.game("smash-masters"), 1, 1, (2,), ("random",), ("A",))
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        with pytest.raises(running.WorkersError, match="Check --scheduler"):
            next(cluster.run(plan, f"tcp://127.0.0.1:{ours.getsockname()[1]}"))
