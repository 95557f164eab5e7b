"""What the second release adds."""

import sqlalchemy as sa
from alembic import op
from sqlmodel.sql.sqltypes import AutoString, UTCDateTime

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("routine", sa.Column("on_time", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.create_table(
        "clockmark",
        sa.Column("name", AutoString(), nullable=False),
        sa.Column("seen", sa.Float(), nullable=False),
        sa.Column("doubted_until", sa.Float(), nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("pk_clockmark")),
    )
    op.create_table(
        "weatherchoice",
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("city", AutoString(), nullable=False),
        sa.Column("chosen_at", UTCDateTime(), nullable=True),
        sa.Column("unit", AutoString(), nullable=False),
        sa.Column("in_digest", sa.Boolean(), nullable=False),
        sa.Column("outlook", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_weatherchoice_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("person_id", name="pk_weatherchoice"),
    )
    op.add_column("reminder", sa.Column("spent_rule", AutoString(), nullable=False, server_default=""))
    op.add_column("reminder", sa.Column("done_times", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("listitem", sa.Column("done_at", UTCDateTime(), nullable=True))
    op.add_column("reminder", sa.Column("seconds_left", sa.Integer(), nullable=False, server_default="0"))
    for name in ("anchor", "anchor_state", "lead_clock", "after_done", "set_in"):
        op.add_column("reminder", sa.Column(name, AutoString(), nullable=False, server_default=""))
    for name in ("lead_seconds", "nag_seconds"):
        op.add_column("reminder", sa.Column(name, sa.Integer(), nullable=False, server_default="0"))
    for name in ("followed", "until_done"):
        op.add_column("reminder", sa.Column(name, sa.Boolean(), nullable=False, server_default="0"))
    op.create_index("ix_reminder_anchor", "reminder", ["person_id", "anchor"])
    op.add_column("person", sa.Column("event_files", sa.Boolean(), nullable=False, server_default="1"))
    for name in ("evening_look", "weekly_review"):
        op.add_column("rhythm", sa.Column(name, sa.Boolean(), nullable=False, server_default="0"))
    op.add_column("rhythm", sa.Column("focus_repeats", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("rhythm", sa.Column("focus_paused_until", UTCDateTime(), nullable=True))
    op.create_table(
        "namedlist",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("name", AutoString(), nullable=False),
        sa.Column("created_at", UTCDateTime(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name=op.f("fk_namedlist_person_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_namedlist")),
    )
    op.create_index(op.f("ix_namedlist_person_id"), "namedlist", ["person_id"])
    op.create_table(
        "learnedintent",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("intent", AutoString(), nullable=False),
        sa.Column("undone", AutoString(), nullable=False),
        sa.Column("features", sa.JSON(), nullable=False),
        sa.Column("origin_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=True),
        sa.Column("at", UTCDateTime(), nullable=False),
        sa.ForeignKeyConstraint(["origin_id"], ["message.id"], name="fk_learnedintent_origin_id", ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_learnedintent_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_learnedintent"),
    )
    op.create_index("ix_learnedintent_origin_id", "learnedintent", ["origin_id"])
    op.create_index("ix_learnedintent_person_id", "learnedintent", ["person_id"])
    op.add_column("listitem", sa.Column("author", AutoString(), nullable=False, server_default=""))
    op.create_table(
        "share",
        sa.Column("id", AutoString(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("key", AutoString(), nullable=False),
        sa.Column("list_name", AutoString(), nullable=False),
        sa.Column("address", AutoString(), nullable=False),
        sa.Column("peer", AutoString(), nullable=False),
        sa.Column("peer_name", AutoString(), nullable=False),
        sa.Column("status", AutoString(), nullable=False),
        sa.Column("change", AutoString(), nullable=False),
        sa.Column("is_host", sa.Boolean(), nullable=False),
        sa.Column("synced", sa.JSON(), nullable=False),
        sa.Column("created_at", UTCDateTime(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_share_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_share"),
    )
    op.create_table(
        "sharedreminder",
        sa.Column("id", AutoString(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("key", AutoString(), nullable=False),
        sa.Column("share_key", AutoString(), nullable=False),
        sa.Column("status", AutoString(), nullable=False),
        sa.Column("text", AutoString(), nullable=False),
        sa.Column("words", AutoString(), nullable=False),
        sa.Column("reading", AutoString(), nullable=False),
        sa.Column("reminder_id", AutoString(), nullable=False),
        sa.Column("marked", sa.Boolean(), nullable=False),
        sa.Column("created_at", UTCDateTime(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_sharedreminder_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_sharedreminder"),
    )
    op.create_table(
        "handover",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("kind", AutoString(), nullable=False),
        sa.Column("share_key", AutoString(), nullable=False),
        sa.Column("sender", AutoString(), nullable=False),
        sa.Column("receiver", AutoString(), nullable=False),
        sa.Column("body", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_handover_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_handover"),
    )
    for table in ("share", "sharedreminder", "handover"):
        op.create_index(f"ix_{table}_person_id", table, ["person_id"])
