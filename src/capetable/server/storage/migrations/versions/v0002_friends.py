"""Short codes, timers, hints, undo, chat, and what a seat's player has chosen."""

import sqlalchemy as sa
from alembic import op

from capetable.tables.tokens import new_code

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for column in (
        sa.Column("code", sa.String(16), nullable=False, server_default=""),
        sa.Column("timer", sa.Integer),
        sa.Column("hints", sa.Boolean, nullable=False, server_default=sa.true()),
        sa.Column("archived", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("rematch", sa.String(32)),
        sa.Column("stamp", sa.Integer, nullable=False, server_default="0"),
        sa.Column("move_count", sa.Integer, nullable=False, server_default="0"),
        sa.Column("earlier", sa.JSON, nullable=False, server_default="[]"),
        sa.Column("undos", sa.Integer, nullable=False, server_default="0"),
        sa.Column("since", sa.BigInteger, nullable=False, server_default="0"),
        sa.Column("due", sa.BigInteger),
        sa.Column("standing", sa.JSON),
        sa.Column("damaged", sa.Boolean, nullable=False, server_default=sa.false()),
    ):
        op.add_column("tables", column)
    for column in (
        sa.Column("host", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("ready", sa.Boolean, nullable=False, server_default=sa.true()),
        sa.Column("away", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("conceded", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("take_hits", sa.String(16), nullable=False, server_default="never"),
        sa.Column("missed", sa.Integer, nullable=False, server_default="0"),
    ):
        op.add_column("seats", column)
    op.create_index("ix_tables_code", "tables", ["code"])
    op.create_index("ix_tables_due", "tables", ["due"])
    op.create_table(
        "messages",
        sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("time", sa.BigInteger, nullable=False),
    )

    connection = op.get_bind()
    connection.execute(sa.text("UPDATE tables SET move_count = version, since = updated"))
    # Whoever made a table on the page took its first seat, and the page kept no other token.
    hosting = sa.text("UPDATE seats SET host = :yes WHERE seat = 0 AND token_hash IS NOT NULL")
    connection.execute(hosting, {"yes": True})
    if codes := [{"id": each, "code": new_code()} for each in connection.scalars(sa.text("SELECT id FROM tables"))]:
        connection.execute(sa.text("UPDATE tables SET code = :code WHERE id = :id"), codes)
