"""What a running server counts, for Prometheus. docs/operating.md lists it. No label holds anything of a player's."""

from typing import Final

from prometheus_client import Counter, Gauge, Histogram

_SECONDS: Final = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

TABLES: Final = Gauge("capetable_tables", "Tables in this server's memory.")
SOCKETS: Final = Gauge("capetable_sockets", "Open WebSockets.")
MOVES: Final = Counter("capetable_moves", "Moves that this server has stored, by people and by bots.")
MOVE_SECONDS: Final = Histogram("capetable_move_seconds", "From a person's move to its answer.", buckets=_SECONDS)
WORKER_JOBS: Final = Gauge("capetable_worker_jobs", "Jobs that have a worker or wait for one.", ["kind"])
WORKERS: Final = Gauge("capetable_workers", "The most jobs that can run at once.")
GUEST_MOVES: Final = Counter("capetable_guest_moves", "Moves that a guest bot chose.", ["bot"])
GUEST_FAILURES: Final = Counter(
    "capetable_guest_failures", "Moves that `normal` chose for a guest bot.", ["bot", "cause"]
)
DATABASE_UP: Final = Gauge("capetable_database_up", "1 if the database answered when it was last asked.")
DATABASE_BYTES: Final = Gauge("capetable_database_bytes", "The database's size.")
DATABASE_SECONDS: Final = Histogram(
    "capetable_database_seconds", "A transaction, with its wait for its turn.", buckets=_SECONDS
)
DATABASE_ERRORS: Final = Counter("capetable_database_errors", "Transactions that the database failed.")
NOTICES: Final = Counter("capetable_notices", "Notices sent, by the push service's answer.", ["answer"])
