"""Players' profiles, and what they add to tables."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    _index_tables_by_token()
    _add_profiles()
    _add_ratings()
    _mark_practice()
    _add_notices()
    _add_host_controls()


def _player_id(**options: Any) -> sa.Column[str]:
    key = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player_id", sa.String(32), key, nullable=False, **options)


def _index_tables_by_token() -> None:
    op.add_column("tables", sa.Column("created", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("edits", sa.Integer, nullable=False, server_default="0"))
    op.add_column("messages", sa.Column("author", sa.String(64)))
    op.execute("UPDATE tables SET created = updated")
    # By name, since seats are numbered afresh in a lobby.
    op.execute(
        "UPDATE messages SET author = (SELECT min(token_hash) FROM seats"
        " WHERE seats.table_id = messages.table_id AND seats.name = messages.name)"
    )
    for table, column in (("tables", "host_token_hash"), ("seats", "token_hash"), ("messages", "author")):
        op.create_index(f"ix_{table}_{column}", table, [column])


def _add_ratings() -> None:
    op.add_column("tables", sa.Column("played_with", sa.JSON))
    op.create_table(
        "ratings",
        _player_id(primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("table_id", sa.String(32), nullable=False),
        sa.Column("game", sa.String(64), nullable=False),
        sa.Column("ended", sa.BigInteger, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("rivals", sa.JSON, nullable=False),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.UniqueConstraint("player_id", "table_id"),
    )


def _add_notices() -> None:
    def key(name: str, length: int, target: str, **options: Any) -> sa.Column[str]:
        return sa.Column(
            name, sa.String(length), sa.ForeignKey(target, ondelete="CASCADE"), primary_key=True, **options
        )

    op.create_table(
        "subscriptions",
        key("device", 64, "credentials.hash"),
        sa.Column("service", sa.Text, nullable=False),
        sa.Column("endpoint", sa.Text, nullable=False, index=True),
        sa.Column("public_key", sa.Text, nullable=False),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("created", sa.BigInteger, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("not_before", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "notice_queue",
        key("device", 64, "subscriptions.device"),
        key("table_id", 32, "tables.id", index=True),
        sa.Column("due", sa.BigInteger, index=True),
        sa.Column("last_sent", sa.String(32), nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
    )


def _add_profiles() -> None:
    op.create_table(
        "server_values",
        sa.Column("name", sa.String(32), primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "players",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("created", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "credentials",
        sa.Column("hash", sa.String(64), primary_key=True),
        _player_id(index=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("created", sa.BigInteger, nullable=False),
        sa.Column("used", sa.BigInteger, nullable=False),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("expires", sa.BigInteger),
    )
    op.create_table(
        "holdings",
        _player_id(primary_key=True),
        sa.Column("token_hash", sa.String(64), primary_key=True, index=True),
        sa.Column("since", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "links",
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("token_hash", sa.String(64), nullable=False, index=True),
    )
    op.create_table(
        "documents",
        _player_id(primary_key=True),
        sa.Column("kind", sa.String(16), primary_key=True),
        sa.Column("id", sa.String(128), primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("writer", sa.String(64), nullable=False),
        sa.Column("sequence", sa.BigInteger, nullable=False),
        sa.Column("updated", sa.BigInteger, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )


def _add_host_controls() -> None:
    for column in (
        sa.Column("spectators", sa.Boolean, nullable=False, server_default=sa.true()),
        sa.Column("chat", sa.Boolean, nullable=False, server_default=sa.true()),
        sa.Column("start", sa.String(16), nullable=False, server_default="full"),
        sa.Column("started", sa.Boolean, nullable=False, server_default=sa.true()),
        sa.Column("history_only", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("take_back", sa.JSON),
        sa.Column("revoked", sa.JSON, nullable=False, server_default="{}"),
    ):
        op.add_column("tables", column)
    op.add_column("seats", sa.Column("muted", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("seats", sa.Column("owner_hash", sa.String(64)))
    op.add_column("seats", sa.Column("removed", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("ix_seats_owner_hash", "seats", ["owner_hash"])
    lobbies = "UPDATE tables SET started = :no WHERE id IN (SELECT table_id FROM seats WHERE name IS NULL OR NOT ready)"
    op.get_bind().execute(sa.text(lobbies), {"no": False})


def _mark_practice() -> None:
    op.add_column("tables", sa.Column("practice", sa.JSON, nullable=False, server_default="[]"))
    # A seed that the server drew has 128 bits, and all but never so few digits.
    chosen = "length(seed) < 28"
    # A game that was played on from a replay has the seed of one that had ended, or of an opened record.
    copied = """id IN (SELECT later.id FROM tables later JOIN tables earlier ON earlier.seed = later.seed
        WHERE length(later.seed) >= 28 AND NOT later.archived
        AND (earlier.archived OR earlier.finished) AND earlier.updated < later.updated)"""
    hinted = "id IN (SELECT table_id FROM messages WHERE kind = 'hint')"
    connection = op.get_bind()
    reasons: dict[str, list[str]] = {}
    for reason, condition in (("seed", chosen), ("played on", copied), ("hints", hinted)):
        for table_id in connection.scalars(sa.text(f"SELECT id FROM tables WHERE {condition}")):
            reasons.setdefault(table_id, []).append(reason)
    tables = sa.table("tables", sa.column("id"), sa.column("practice", sa.JSON))
    for table_id, practice in reasons.items():
        connection.execute(sa.update(tables).where(tables.c.id == table_id).values(practice=practice))
