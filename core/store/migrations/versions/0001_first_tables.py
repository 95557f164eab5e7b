"""The first tables."""

import sqlalchemy as sa
from alembic import op
from sqlmodel.sql.sqltypes import AutoString, UTCDateTime

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "lease",
        sa.Column("name", AutoString(), nullable=False),
        sa.Column("token", AutoString(), nullable=False),
        sa.Column("until", sa.Float(), nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_lease"),
    )
    op.create_table(
        "pairingcode",
        sa.Column("code", AutoString(), nullable=False),
        sa.PrimaryKeyConstraint("code", name="pk_pairingcode"),
    )
    op.create_table(
        "person",
        sa.Column("id", AutoString(), nullable=False),
        sa.Column("name", AutoString(), nullable=False),
        sa.Column("owner", sa.Boolean(), nullable=False),
        sa.Column("created_at", UTCDateTime(), nullable=False),
        sa.Column("timezone", AutoString(), nullable=False),
        sa.Column("timezone_confirmed", sa.Boolean(), nullable=False),
        sa.Column("language", AutoString(), nullable=False),
        sa.Column("last_language", AutoString(), nullable=False),
        sa.Column("date_order", AutoString(), nullable=False),
        sa.Column("clock24", sa.Boolean(), nullable=False),
        sa.Column("region", AutoString(), nullable=False),
        sa.Column("day_parts", sa.JSON(), nullable=False),
        sa.Column("project", AutoString(), nullable=False),
        sa.Column("projects", sa.JSON(), nullable=False),
        sa.Column("last_account_id", AutoString(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_person"),
    )
    op.create_table(
        "search_removal",
        sa.Column("id", AutoString(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_search_removal"),
    )
    op.create_table(
        "stranger",
        sa.Column("digest", AutoString(), nullable=False),
        sa.Column("guesses", sa.Integer(), nullable=False),
        sa.Column("since", UTCDateTime(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_stranger"),
    )
    op.create_table(
        "account",
        sa.Column("id", AutoString(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("channel", AutoString(), nullable=False),
        sa.Column("user", AutoString(), nullable=False),
        sa.Column("chat", AutoString(), nullable=False),
        sa.Column("command_prefix", AutoString(), nullable=False),
        sa.Column("listed", sa.Boolean(), nullable=False),
        sa.Column("listed_as", AutoString(), nullable=False),
        sa.Column("blocked", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_account_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_account"),
        sa.UniqueConstraint("channel", "user", name="uq_account_channel_user"),
    )
    op.create_index("ix_account_person_id", "account", ["person_id"], unique=False)
    op.create_table(
        "calendar_entry",
        sa.Column("id", AutoString(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("calendar", AutoString(), nullable=False),
        sa.Column("uid", AutoString(), nullable=False),
        sa.Column("title", AutoString(), nullable=False),
        sa.Column("ics", AutoString(), nullable=False),
        sa.Column("first", UTCDateTime(), nullable=False),
        sa.Column("last", UTCDateTime(), nullable=True),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("href", AutoString(), nullable=False),
        sa.Column("etag", AutoString(), nullable=False),
        sa.Column("marked", sa.Boolean(), nullable=False),
        sa.Column("invited_from", AutoString(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_calendar_entry_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_calendar_entry"),
    )
    op.create_index("ix_calendar_entry_person_id", "calendar_entry", ["person_id"], unique=False)
    op.create_index("ix_calendar_entry_person_id_last", "calendar_entry", ["person_id", "last"], unique=False)
    op.create_table(
        "connection",
        sa.Column("id", AutoString(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("kind", AutoString(), nullable=False),
        sa.Column("name", AutoString(), nullable=False),
        sa.Column("settings", sa.JSON(), nullable=False),
        sa.Column("state", sa.JSON(), nullable=False),
        sa.Column("created_at", UTCDateTime(), nullable=False),
        sa.Column("reached_at", UTCDateTime(), nullable=True),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_connection_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_connection"),
    )
    op.create_index("ix_connection_person_id", "connection", ["person_id"], unique=False)
    op.create_table(
        "digest",
        sa.Column("id", AutoString(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("at", UTCDateTime(), nullable=False),
        sa.Column("title", AutoString(), nullable=False),
        sa.Column("items", sa.JSON(), nullable=False),
        sa.Column("settled", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_digest_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_digest"),
    )
    op.create_index("ix_digest_person_id", "digest", ["person_id"], unique=False)
    op.create_table(
        "discussion",
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("project", AutoString(), nullable=False),
        sa.Column("since", sa.BigInteger(), nullable=False),
        sa.Column("through", sa.BigInteger(), nullable=False),
        sa.Column("summary", AutoString(), nullable=False),
        sa.Column("summarised_at", UTCDateTime(), nullable=True),
        sa.Column("marked", sa.Boolean(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_discussion_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("person_id", "project", name="pk_discussion"),
    )
    op.create_table(
        "folder_file",
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("path", AutoString(), nullable=False),
        sa.Column("stamp", AutoString(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_folder_file_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("person_id", "path", name="pk_folder_file"),
    )
    op.create_table(
        "folder_grant",
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("path", AutoString(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_folder_grant_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("person_id", "path", name="pk_folder_grant"),
    )
    op.create_table(
        "invitation",
        sa.Column("code", AutoString(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("account_id", AutoString(), nullable=False),
        sa.Column("links", sa.Boolean(), nullable=False),
        sa.Column("expires_at", UTCDateTime(), nullable=False),
        sa.Column("used_by", AutoString(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_invitation_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("code", name="pk_invitation"),
    )
    op.create_index("ix_invitation_person_id", "invitation", ["person_id"], unique=False)
    op.create_table(
        "job",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("kind", AutoString(), nullable=False),
        sa.Column("key", AutoString(), nullable=False),
        sa.Column("due", UTCDateTime(), nullable=False),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_job_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_job"),
        sa.UniqueConstraint("person_id", "kind", "key", name="uq_job_person_id_kind_key"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_job_due", "job", ["due"], unique=False)
    op.create_table(
        "mail_handover",
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("message_id", AutoString(), nullable=False),
        sa.Column("at", UTCDateTime(), nullable=False),
        sa.Column("accepted", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_mail_handover_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("person_id", "message_id", name="pk_mail_handover"),
    )
    op.create_table(
        "rhythm",
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("quiet_from", sa.Time(), nullable=False),
        sa.Column("quiet_until", sa.Time(), nullable=False),
        sa.Column("digest_at", sa.Time(), nullable=False),
        sa.Column("digest_days", AutoString(), nullable=False),
        sa.Column("focus_from", UTCDateTime(), nullable=True),
        sa.Column("focus_until", UTCDateTime(), nullable=True),
        sa.Column("last_batch", UTCDateTime(), nullable=True),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_rhythm_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("person_id", name="pk_rhythm"),
    )
    op.create_table(
        "search_entry",
        sa.Column("id", AutoString(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("kind", AutoString(), nullable=False),
        sa.Column("owner_id", AutoString(), nullable=False),
        sa.Column("state", sa.Integer(), nullable=False),
        sa.Column("project", AutoString(), nullable=False),
        sa.Column("at", UTCDateTime(), nullable=False),
        sa.Column("ref", AutoString(), nullable=False),
        sa.Column("speaker", AutoString(), nullable=False),
        sa.Column("thread", AutoString(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("importance", sa.Float(), nullable=False),
        sa.Column("outside", sa.Boolean(), nullable=False),
        sa.Column("embedding_model", AutoString(), nullable=False),
        sa.Column("terms", AutoString(), nullable=False),
        sa.Column("text", AutoString(), nullable=False),
        sa.Column("embedding", sa.LargeBinary(), nullable=True),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_search_entry_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_search_entry"),
    )
    op.create_index("ix_search_entry_kind", "search_entry", ["person_id", "kind", "project", "id"], unique=False)
    op.create_index("ix_search_entry_owner_id", "search_entry", ["owner_id"], unique=False)
    op.create_index("ix_search_entry_person", "search_entry", ["person_id", "state"], unique=False)
    op.create_index("ix_search_entry_speaker", "search_entry", ["person_id", "speaker"], unique=False)
    op.create_index("ix_search_entry_state", "search_entry", ["state"], unique=False)
    op.create_index("ix_search_entry_time", "search_entry", ["person_id", "at"], unique=False)
    op.create_index("ix_search_entry_turn", "search_entry", ["thread", "position"], unique=False)
    op.create_table(
        "spending",
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("calls", sa.Integer(), nullable=False),
        sa.Column("tokens", sa.BigInteger(), nullable=False),
        sa.Column("steps", sa.Integer(), nullable=False),
        sa.Column("seconds", sa.Float(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_spending_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("person_id", "day", name="pk_spending"),
    )
    op.create_table(
        "stance",
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("kind", AutoString(), nullable=False),
        sa.Column("digest_only", sa.Boolean(), nullable=False),
        sa.Column("since", UTCDateTime(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_stance_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("person_id", "kind", name="pk_stance"),
    )
    op.create_table(
        "watch_tally",
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("counts", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_watch_tally_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("person_id", name="pk_watch_tally"),
    )
    op.create_table(
        "watch_undecided",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("text", AutoString(), nullable=False),
        sa.Column("detail", AutoString(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_watch_undecided_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_watch_undecided"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_watch_undecided_person_id", "watch_undecided", ["person_id"], unique=False)
    op.create_table(
        "workday",
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("opens", sa.Time(), nullable=False),
        sa.Column("closes", sa.Time(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_workday_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("person_id", name="pk_workday"),
    )
    op.create_table(
        "message",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("account_id", AutoString(), nullable=False),
        sa.Column("from_person", sa.Boolean(), nullable=False),
        sa.Column("kind", AutoString(), nullable=False),
        sa.Column("text", AutoString(), nullable=False),
        sa.Column("at", UTCDateTime(), nullable=False),
        sa.Column("project", AutoString(), nullable=False),
        sa.Column("marked", sa.Boolean(), nullable=False),
        sa.Column("key", AutoString(), nullable=True),
        sa.Column("platform_id", AutoString(), nullable=False),
        sa.Column("origin_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=True),
        sa.Column("edit_of", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=True),
        sa.Column("intent", AutoString(), nullable=True),
        sa.Column("extra", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["account_id"], ["account.id"], name="fk_message_account_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["edit_of"], ["message.id"], name="fk_message_edit_of", ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["origin_id"], ["message.id"], name="fk_message_origin_id", ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_message_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_message"),
        sa.UniqueConstraint("key", name="uq_message_key"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_message_account_id_platform_id", "message", ["account_id", "platform_id"], unique=False)
    op.create_index("ix_message_edit_of", "message", ["edit_of"], unique=False)
    op.create_index("ix_message_origin_id", "message", ["origin_id"], unique=False)
    op.create_index("ix_message_person_id_id", "message", ["person_id", "id"], unique=False)
    op.create_table(
        "approval",
        sa.Column("id", AutoString(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("call_id", AutoString(), nullable=False),
        sa.Column("tool", AutoString(), nullable=False),
        sa.Column("args", sa.JSON(), nullable=False),
        sa.Column("marked", sa.Boolean(), nullable=False),
        sa.Column("card_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=True),
        sa.Column("expires_at", UTCDateTime(), nullable=False),
        sa.Column("verdict", AutoString(), nullable=False),
        sa.Column("decided_by", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=True),
        sa.ForeignKeyConstraint(["card_id"], ["message.id"], name="fk_approval_card_id", ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["decided_by"], ["message.id"], name="fk_approval_decided_by", ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_approval_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_approval"),
    )
    op.create_index("ix_approval_call_id", "approval", ["call_id"], unique=False)
    op.create_index("ix_approval_card_id", "approval", ["card_id"], unique=False)
    op.create_index("ix_approval_decided_by", "approval", ["decided_by"], unique=False)
    op.create_index("ix_approval_person_id", "approval", ["person_id"], unique=False)
    op.create_table(
        "draft",
        sa.Column("id", AutoString(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("topic", AutoString(), nullable=False),
        sa.Column("project", AutoString(), nullable=False),
        sa.Column("step", AutoString(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("call_id", AutoString(), nullable=False),
        sa.Column("continues", AutoString(), nullable=False),
        sa.Column("work", sa.JSON(), nullable=False),
        sa.Column("origin_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=True),
        sa.Column("updated_at", UTCDateTime(), nullable=False),
        sa.Column("turn", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["origin_id"], ["message.id"], name="fk_draft_origin_id", ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_draft_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_draft"),
    )
    op.create_index("ix_draft_call_id", "draft", ["call_id"], unique=False)
    op.create_index("ix_draft_origin_id", "draft", ["origin_id"], unique=False)
    op.create_index("ix_draft_person_id", "draft", ["person_id"], unique=False)
    op.create_table(
        "inbox",
        sa.Column("message_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("lane", AutoString(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("steps", sa.JSON(), nullable=False),
        sa.Column("stopped", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["message_id"], ["message.id"], name="fk_inbox_message_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("message_id", name="pk_inbox"),
    )
    op.create_index("ix_inbox_lane", "inbox", ["lane"], unique=False)
    op.create_table(
        "listitem",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("list_name", AutoString(), nullable=False),
        sa.Column("text", AutoString(), nullable=False),
        sa.Column("done", sa.Boolean(), nullable=False),
        sa.Column("marked", sa.Boolean(), nullable=False),
        sa.Column("origin_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=True),
        sa.Column("created_at", UTCDateTime(), nullable=False),
        sa.ForeignKeyConstraint(["origin_id"], ["message.id"], name="fk_listitem_origin_id", ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_listitem_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_listitem"),
    )
    op.create_index("ix_listitem_origin_id", "listitem", ["origin_id"], unique=False)
    op.create_index("ix_listitem_person_id", "listitem", ["person_id"], unique=False)
    op.create_table(
        "memory",
        sa.Column("id", AutoString(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("content", AutoString(), nullable=False),
        sa.Column("fingerprint", AutoString(), nullable=False),
        sa.Column("type", AutoString(), nullable=False),
        sa.Column("status", AutoString(), nullable=False),
        sa.Column("project", AutoString(), nullable=False),
        sa.Column("importance", sa.Float(), nullable=False),
        sa.Column("created_at", UTCDateTime(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("accessed_at", UTCDateTime(), nullable=True),
        sa.Column("access_count", sa.Integer(), nullable=False),
        sa.Column("origin_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=True),
        sa.Column("subject", AutoString(), nullable=False),
        sa.Column("attribute", AutoString(), nullable=False),
        sa.Column("value", AutoString(), nullable=False),
        sa.Column("condition", AutoString(), nullable=False),
        sa.Column("slot", AutoString(), nullable=False),
        sa.Column("standing", sa.Boolean(), nullable=False),
        sa.Column("was", AutoString(), nullable=False),
        sa.Column("superseded_by", AutoString(), nullable=False),
        sa.Column("ended_at", UTCDateTime(), nullable=True),
        sa.Column("doubt", AutoString(), nullable=False),
        sa.Column("rival_id", AutoString(), nullable=False),
        sa.Column("unannounced", sa.Boolean(), nullable=False),
        sa.Column("reviewed_at", UTCDateTime(), nullable=True),
        sa.Column("author", AutoString(), nullable=False),
        sa.Column("link", AutoString(), nullable=False),
        sa.Column("outside", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["origin_id"], ["message.id"], name="fk_memory_origin_id", ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_memory_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_memory"),
    )
    op.create_index("ix_memory_fingerprint", "memory", ["fingerprint"], unique=False)
    op.create_index("ix_memory_origin_id", "memory", ["origin_id"], unique=False)
    op.create_index("ix_memory_person_id_attribute", "memory", ["person_id", "attribute"], unique=False)
    op.create_index("ix_memory_person_id_position", "memory", ["person_id", "position"], unique=False)
    op.create_index("ix_memory_person_id_slot", "memory", ["person_id", "slot"], unique=False)
    op.create_index("ix_memory_person_id_standing", "memory", ["person_id", "standing"], unique=False)
    op.create_table(
        "mention",
        sa.Column("message_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("ref", AutoString(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["message_id"], ["message.id"], name="fk_mention_message_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("message_id", "position", name="pk_mention"),
    )
    op.create_index("ix_mention_ref", "mention", ["ref"], unique=False)
    op.create_table(
        "notice",
        sa.Column("id", AutoString(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("ref", AutoString(), nullable=False),
        sa.Column("kind", AutoString(), nullable=False),
        sa.Column("priority", AutoString(), nullable=False),
        sa.Column("text", AutoString(), nullable=False),
        sa.Column("reason", AutoString(), nullable=False),
        sa.Column("due", UTCDateTime(), nullable=False),
        sa.Column("whole_day", sa.Boolean(), nullable=False),
        sa.Column("undated", sa.Boolean(), nullable=False),
        sa.Column("fixed", sa.Boolean(), nullable=False),
        sa.Column("nudge", sa.Boolean(), nullable=False),
        sa.Column("account_id", AutoString(), nullable=False),
        sa.Column("project", AutoString(), nullable=False),
        sa.Column("marked", sa.Boolean(), nullable=False),
        sa.Column("origin_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=True),
        sa.Column("buttons", sa.JSON(), nullable=False),
        sa.Column("held", sa.Boolean(), nullable=False),
        sa.Column("late", sa.Boolean(), nullable=False),
        sa.Column("release_at", UTCDateTime(), nullable=True),
        sa.ForeignKeyConstraint(["origin_id"], ["message.id"], name="fk_notice_origin_id", ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_notice_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_notice"),
    )
    op.create_index("ix_notice_origin_id", "notice", ["origin_id"], unique=False)
    op.create_index("ix_notice_person_id", "notice", ["person_id"], unique=False)
    op.create_table(
        "outbox",
        sa.Column("message_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("account_id", AutoString(), nullable=False),
        sa.Column("channel", AutoString(), nullable=False),
        sa.Column("lane", sa.Integer(), nullable=False),
        sa.Column("sent", sa.JSON(), nullable=False),
        sa.Column("file", sa.LargeBinary(), nullable=True),
        sa.ForeignKeyConstraint(["account_id"], ["account.id"], name="fk_outbox_account_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["message_id"], ["message.id"], name="fk_outbox_message_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_outbox_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("message_id", name="pk_outbox"),
    )
    op.create_index("ix_outbox_account_id", "outbox", ["account_id"], unique=False)
    op.create_index("ix_outbox_channel_lane_message_id", "outbox", ["channel", "lane", "message_id"], unique=False)
    op.create_index("ix_outbox_person_id", "outbox", ["person_id"], unique=False)
    op.create_table(
        "reminder",
        sa.Column("id", AutoString(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("text", AutoString(), nullable=False),
        sa.Column("link", AutoString(), nullable=False),
        sa.Column("sort", AutoString(), nullable=False),
        sa.Column("priority", AutoString(), nullable=False),
        sa.Column("priority_named", sa.Boolean(), nullable=False),
        sa.Column("due", UTCDateTime(), nullable=True),
        sa.Column("day", sa.Date(), nullable=True),
        sa.Column("rule", AutoString(), nullable=False),
        sa.Column("words", AutoString(), nullable=False),
        sa.Column("deadline", sa.Boolean(), nullable=False),
        sa.Column("status", AutoString(), nullable=False),
        sa.Column("account_id", AutoString(), nullable=False),
        sa.Column("project", AutoString(), nullable=False),
        sa.Column("marked", sa.Boolean(), nullable=False),
        sa.Column("origin_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=True),
        sa.Column("created_at", UTCDateTime(), nullable=False),
        sa.Column("armed", sa.Boolean(), nullable=False),
        sa.Column("paused", sa.Boolean(), nullable=False),
        sa.Column("fired_at", UTCDateTime(), nullable=True),
        sa.Column("unanswered", sa.Boolean(), nullable=False),
        sa.Column("alerts", sa.Integer(), nullable=False),
        sa.Column("again", AutoString(), nullable=False),
        sa.Column("again_at", UTCDateTime(), nullable=True),
        sa.ForeignKeyConstraint(["origin_id"], ["message.id"], name="fk_reminder_origin_id", ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_reminder_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_reminder"),
    )
    op.create_index("ix_reminder_origin_id", "reminder", ["origin_id"], unique=False)
    op.create_index("ix_reminder_person_id_status", "reminder", ["person_id", "status"], unique=False)
    op.create_table(
        "routine",
        sa.Column("id", AutoString(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("origin_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=True),
        sa.Column("account_id", AutoString(), nullable=False),
        sa.Column("project", AutoString(), nullable=False),
        sa.Column("request", AutoString(), nullable=False),
        sa.Column("steps", sa.JSON(), nullable=False),
        sa.Column("rule", AutoString(), nullable=False),
        sa.Column("trigger", sa.JSON(), nullable=False),
        sa.Column("marked", sa.Boolean(), nullable=False),
        sa.Column("created_at", UTCDateTime(), nullable=False),
        sa.Column("paused", sa.Boolean(), nullable=False),
        sa.Column("next_at", UTCDateTime(), nullable=True),
        sa.Column("asked", sa.Boolean(), nullable=False),
        sa.Column("news", AutoString(), nullable=False),
        sa.Column("runs", sa.Integer(), nullable=False),
        sa.Column("as_of", UTCDateTime(), nullable=True),
        sa.Column("waits_for", AutoString(), nullable=False),
        sa.Column("task_id", AutoString(), nullable=False),
        sa.Column("began_at", UTCDateTime(), nullable=True),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("fault", AutoString(), nullable=False),
        sa.ForeignKeyConstraint(["origin_id"], ["message.id"], name="fk_routine_origin_id", ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_routine_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_routine"),
    )
    op.create_index("ix_routine_origin_id", "routine", ["origin_id"], unique=False)
    op.create_index("ix_routine_person_id", "routine", ["person_id"], unique=False)
    op.create_table(
        "source",
        sa.Column("id", AutoString(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("key", AutoString(), nullable=False),
        sa.Column("kind", AutoString(), nullable=False),
        sa.Column("title", AutoString(), nullable=False),
        sa.Column("name", AutoString(), nullable=False),
        sa.Column("path", AutoString(), nullable=False),
        sa.Column("author", AutoString(), nullable=False),
        sa.Column("link", AutoString(), nullable=False),
        sa.Column("project", AutoString(), nullable=False),
        sa.Column("outside", sa.Boolean(), nullable=False),
        sa.Column("unfinished", sa.Boolean(), nullable=False),
        sa.Column("at", UTCDateTime(), nullable=False),
        sa.Column("origin_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=True),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("digest", AutoString(), nullable=False),
        sa.ForeignKeyConstraint(["origin_id"], ["message.id"], name="fk_source_origin_id", ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_source_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_source"),
        sa.UniqueConstraint("person_id", "key", name="uq_source_person_id_key"),
    )
    op.create_index("ix_source_origin_id", "source", ["origin_id"], unique=False)
    op.create_index("ix_source_person_id_at", "source", ["person_id", "at"], unique=False)
    op.create_index("ix_source_person_id_digest", "source", ["person_id", "digest"], unique=False)
    op.create_index("ix_source_person_id_path", "source", ["person_id", "path"], unique=False)
    op.create_table(
        "task",
        sa.Column("id", AutoString(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("origin_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=True),
        sa.Column("account_id", AutoString(), nullable=False),
        sa.Column("project", AutoString(), nullable=False),
        sa.Column("goal", AutoString(), nullable=False),
        sa.Column("request", AutoString(), nullable=False),
        sa.Column("status", AutoString(), nullable=False),
        sa.Column("priority", AutoString(), nullable=False),
        sa.Column("marked", sa.Boolean(), nullable=False),
        sa.Column("about", sa.JSON(), nullable=False),
        sa.Column("brief", sa.JSON(), nullable=False),
        sa.Column("question", AutoString(), nullable=False),
        sa.Column("answer", AutoString(), nullable=True),
        sa.Column("stages", sa.JSON(), nullable=False),
        sa.Column("stage", sa.Integer(), nullable=False),
        sa.Column("waits_for", AutoString(), nullable=False),
        sa.Column("pause", AutoString(), nullable=False),
        sa.Column("idle_rounds", sa.Integer(), nullable=False),
        sa.Column("spent", sa.JSON(), nullable=False),
        sa.Column("spent_before", sa.JSON(), nullable=False),
        sa.Column("waived_on", AutoString(), nullable=False),
        sa.Column("result", AutoString(), nullable=False),
        sa.Column("gaps", sa.JSON(), nullable=False),
        sa.Column("reflection", sa.JSON(), nullable=False),
        sa.Column("lesson_id", AutoString(), nullable=False),
        sa.Column("rating", AutoString(), nullable=False),
        sa.Column("comment", AutoString(), nullable=False),
        sa.Column("status_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=True),
        sa.Column("status_hash", AutoString(), nullable=False),
        sa.Column("created_at", UTCDateTime(), nullable=False),
        sa.Column("updated_at", UTCDateTime(), nullable=False),
        sa.ForeignKeyConstraint(["origin_id"], ["message.id"], name="fk_task_origin_id", ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_task_person_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["status_id"], ["message.id"], name="fk_task_status_id", ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("id", name="pk_task"),
    )
    op.create_index("ix_task_origin_id", "task", ["origin_id"], unique=False)
    op.create_index("ix_task_person_id", "task", ["person_id"], unique=False)
    op.create_index("ix_task_status_id", "task", ["status_id"], unique=False)
    op.create_table(
        "told",
        sa.Column("id", AutoString(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("kind", AutoString(), nullable=False),
        sa.Column("ref", AutoString(), nullable=False),
        sa.Column("at", UTCDateTime(), nullable=False),
        sa.Column("interrupted", sa.Boolean(), nullable=False),
        sa.Column("fixed", sa.Boolean(), nullable=False),
        sa.Column("outcome", AutoString(), nullable=False),
        sa.Column("message_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=True),
        sa.ForeignKeyConstraint(["message_id"], ["message.id"], name="fk_told_message_id", ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_told_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_told"),
    )
    op.create_index("ix_told_message_id", "told", ["message_id"], unique=False)
    op.create_index("ix_told_person_id_at", "told", ["person_id", "at"], unique=False)
    op.create_index("ix_told_ref", "told", ["ref"], unique=False)
    op.create_table(
        "toolcall",
        sa.Column("id", AutoString(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("origin_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=True),
        sa.Column("tool", AutoString(), nullable=False),
        sa.Column("args", sa.JSON(), nullable=False),
        sa.Column("stage", AutoString(), nullable=False),
        sa.Column("outcome", sa.JSON(), nullable=False),
        sa.Column("at", UTCDateTime(), nullable=False),
        sa.ForeignKeyConstraint(["origin_id"], ["message.id"], name="fk_toolcall_origin_id", ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_toolcall_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_toolcall"),
    )
    op.create_index("ix_toolcall_origin_id", "toolcall", ["origin_id"], unique=False)
    op.create_index("ix_toolcall_person_id", "toolcall", ["person_id"], unique=False)
    op.create_table(
        "unerased",
        sa.Column("message_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("carries", sa.Boolean(), nullable=False),
        sa.Column("since", UTCDateTime(), nullable=False),
        sa.ForeignKeyConstraint(["message_id"], ["message.id"], name="fk_unerased_message_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_unerased_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("message_id", name="pk_unerased"),
    )
    op.create_index("ix_unerased_person_id", "unerased", ["person_id"], unique=False)
    op.create_table(
        "unread",
        sa.Column("message_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.ForeignKeyConstraint(["message_id"], ["message.id"], name="fk_unread_message_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_unread_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("message_id", name="pk_unread"),
    )
    op.create_index("ix_unread_person_id", "unread", ["person_id"], unique=False)
    op.create_table(
        "watch",
        sa.Column("id", AutoString(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("on", AutoString(), nullable=False),
        sa.Column("source", AutoString(), nullable=False),
        sa.Column("words", AutoString(), nullable=False),
        sa.Column("minutes", sa.Integer(), nullable=False),
        sa.Column("due", UTCDateTime(), nullable=True),
        sa.Column("priority", AutoString(), nullable=False),
        sa.Column("state", sa.JSON(), nullable=False),
        sa.Column("marked", sa.Boolean(), nullable=False),
        sa.Column("origin_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=True),
        sa.Column("created_at", UTCDateTime(), nullable=False),
        sa.ForeignKeyConstraint(["origin_id"], ["message.id"], name="fk_watch_origin_id", ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_watch_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_watch"),
    )
    op.create_index("ix_watch_origin_id", "watch", ["origin_id"], unique=False)
    op.create_index("ix_watch_person_id", "watch", ["person_id"], unique=False)
    op.create_table(
        "draft_version",
        sa.Column("draft_id", AutoString(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("body", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["draft_id"], ["draft.id"], name="fk_draft_version_draft_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_draft_version_person_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("draft_id", "number", name="pk_draft_version"),
    )
    op.create_index("ix_draft_version_person_id", "draft_version", ["person_id"], unique=False)
    op.create_table(
        "passage",
        sa.Column("id", AutoString(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("source_id", AutoString(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("start", sa.Integer(), nullable=False),
        sa.Column("stop", sa.Integer(), nullable=False),
        sa.Column("place", AutoString(), nullable=False),
        sa.Column("digest", AutoString(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_passage_person_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["source_id"], ["source.id"], name="fk_passage_source_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_passage"),
    )
    op.create_index("ix_passage_person_id", "passage", ["person_id"], unique=False)
    op.create_index("ix_passage_source_id_position", "passage", ["source_id", "position"], unique=False)
    op.create_table(
        "source_original",
        sa.Column("source_id", AutoString(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_source_original_person_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["source_id"], ["source.id"], name="fk_source_original_source_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("source_id", name="pk_source_original"),
    )
    op.create_index("ix_source_original_person_id", "source_original", ["person_id"], unique=False)
    op.create_table(
        "source_version",
        sa.Column("source_id", AutoString(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("digest", AutoString(), nullable=False),
        sa.Column("at", UTCDateTime(), nullable=False),
        sa.Column("text", AutoString(), nullable=False),
        sa.Column("layout", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_source_version_person_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["source_id"], ["source.id"], name="fk_source_version_source_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("source_id", "number", name="pk_source_version"),
    )
    op.create_index("ix_source_version_person_id", "source_version", ["person_id"], unique=False)
    op.create_table(
        "taskstep",
        sa.Column("task_id", AutoString(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("person_id", AutoString(), nullable=False),
        sa.Column("stage", sa.Integer(), nullable=False),
        sa.Column("aim", AutoString(), nullable=False),
        sa.Column("expects", AutoString(), nullable=False),
        sa.Column("tools", sa.JSON(), nullable=False),
        sa.Column("status", AutoString(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("proposed", sa.JSON(), nullable=False),
        sa.Column("calls", sa.JSON(), nullable=False),
        sa.Column("line", AutoString(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["person.id"], name="fk_taskstep_person_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["task_id"], ["task.id"], name="fk_taskstep_task_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("task_id", "number", name="pk_taskstep"),
    )
    op.create_index("ix_taskstep_person_id", "taskstep", ["person_id"], unique=False)
