"""Drop the columns by which a server noticed that its clock had been set."""

from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.drop_column("games", "boot")
    op.drop_column("games", "booted_at")
    op.drop_column("dailies", "shown")
