"""Plays a plan on a Dask cluster. Dask replays a lost worker's batches, and each batch is counted once."""

import pickle
import sys
from collections.abc import Callable, Generator
from concurrent.futures import CancelledError
from functools import partial
from typing import Any, Final

import cloudpickle
from distributed import Client, KilledWorker

from capetable.lab.plan import Plan
from capetable.lab.playing import play
from capetable.lab.running import Batches, WorkersError, run_batches
from capetable.lab.tally import Tally

CONNECT_SECONDS: Final = 10


def _task(plan: Plan) -> Callable[[range], Any]:
    """Pickles the work inside the task, because a Dask worker dies if it cannot unpickle the task itself."""
    # The workers may not have the file that a user's bot is in.
    for factory in plan.bot_factories.values():
        if not factory.__module__.startswith("capetable."):
            cloudpickle.register_pickle_by_value(sys.modules[factory.__module__])
    parcel = cloudpickle.dumps(partial(play, plan))

    def simulate(numbers: range) -> Any:
        return pickle.loads(parcel)(numbers)

    return simulate


def run(plan: Plan, address: str) -> Generator[Tally, None, None]:
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise WorkersError(f"No Dask scheduler answers at {address} ({error}). Check --scheduler.") from None
    with client:
        threads = sum(client.nthreads().values())
        if not threads:
            raise WorkersError(f"The cluster at {address} has no workers. Start some: dask worker {address}")
        try:
            submit = partial(client.get_executor(pure=False).submit, _task(plan))
            yield from run_batches(submit, Batches(plan.games), threads, {})
        except (CancelledError, KilledWorker, AttributeError, ImportError, OSError, RuntimeError) as error:
            raise WorkersError(
                f"The cluster failed ({type(error).__name__}: {error}). Each worker needs this version of Capetable."
            ) from None
