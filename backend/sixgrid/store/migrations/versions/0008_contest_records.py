"""Store how many words a contest deals, and whether they come from somebody else's pack."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("contests", sa.Column("words", sa.Integer()))
    op.add_column(
        "contests",
        sa.Column("pack_is_borrowed", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    # The options of a contest on a pack are {"category":"<the pack's id>"}.
    op.execute(
        "UPDATE contests SET pack_is_borrowed = TRUE WHERE EXISTS (SELECT 1 FROM packs "
        "WHERE packs.id = substr(contests.options, 14, 24) AND packs.player_id <> contests.host_id)"
    )
    # Closed contests were ranked without those who had left. Listing them now would change ranks.
    op.execute(
        "DELETE FROM entrants WHERE status = 'left' "
        "AND contest_id IN (SELECT id FROM contests WHERE closed_at IS NOT NULL)"
    )
