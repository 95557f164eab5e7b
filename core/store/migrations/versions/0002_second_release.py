"""What the second release adds."""

import sqlalchemy as sa
from alembic import op
from sqlmodel.sql.sqltypes import AutoString

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "clockmark",
        sa.Column("name", AutoString(), nullable=False),
        sa.Column("seen", sa.Float(), nullable=False),
        sa.Column("doubted_until", sa.Float(), nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("pk_clockmark")),
    )
    op.add_column("reminder", sa.Column("spent_rule", AutoString(), nullable=False, server_default=""))
