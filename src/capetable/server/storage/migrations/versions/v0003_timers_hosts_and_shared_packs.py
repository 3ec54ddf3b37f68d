"""The open decision's own time, skipping to the end, whether a host has ever had a seat, and packs that links name."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for column in (
        sa.Column("time_granted", sa.BigInteger, nullable=False, server_default="0"),
        sa.Column("skipping", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("host_sat", sa.Boolean, nullable=False, server_default=sa.false()),
    ):
        op.add_column("tables", column)
    # A rematch always began with a host in a seat, who may have stood up since.
    seated = "UPDATE tables SET host_sat = :yes WHERE id IN (SELECT rematch FROM tables)"
    op.get_bind().execute(sa.text(seated), {"yes": True})
    op.add_column("packs", sa.Column("shared", sa.Boolean, nullable=False, server_default=sa.false()))
