"""Packs that links to decks name."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("packs", sa.Column("shared", sa.Boolean, nullable=False, server_default=sa.false()))
