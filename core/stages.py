"""The order in which a message is offered to the phrase handlers. The first to return a call takes it.

Buttons, commands and a typed yes or no to a card come before all stages: see `core.conversation.routing`.
"""

from collections.abc import Sequence

from core.account.export import hear_export
from core.account.leaving import hear_leaving
from core.account.linking import hear_codes
from core.account.preferences import hear_settings, hear_timezone, hear_travel
from core.account.welcome import hear_courtesy, hear_help
from core.attention.days import hear_day_setting
from core.attention.digest import hear_today
from core.attention.focus import hear_focus, hear_how_long
from core.attention.hours import hear_hours
from core.attention.stats import hear_stats
from core.conversation.discussion import hear_new
from core.data.totals import guess_totals, hear_totals
from core.documents.files import hear_file
from core.library.attachments import hear_caption, hear_save_file
from core.library.comparing import guess_comparison, hear_comparison
from core.library.continuing import hear_continue_draft
from core.library.drafting import guess_draft, hear_draft
from core.library.finding import guess_find, hear_find, hear_what_to_find
from core.library.keeping import guess_save, hear_forward, hear_save
from core.library.listing import hear_sources
from core.library.revising import guess_revision, hear_draft_request, hear_reply_to_draft, hear_revision
from core.lists.hearing import hear_list
from core.mail.hearing import hear_mail
from core.memory.fallback import guess_memory
from core.memory.forgetting import hear_forget
from core.memory.listing import hear_memories
from core.memory.naming import ask_by_name, hear_by_name
from core.memory.recalling import hear_recall
from core.memory.remembering import hear_remember, hear_statement, hear_what_to_remember
from core.memory.reviewing import hear_retire, hear_review
from core.memory.why import hear_why
from core.projects.switching import hear_project
from core.reminders.hearing import (
    guess_reminder,
    hear_edit,
    hear_order,
    hear_reminder,
    hear_reminder_answer,
    hear_seen,
    hear_undo,
)
from core.routines.hearing import hear_routine
from core.schedule.files import hear_calendar_file
from core.schedule.hearing import hear_booking, hear_calendar, hear_event_answer, hear_other_day
from core.system.scripts import hear_script
from core.system.tidying import hear_tidy
from core.tasks.feedback import hear_comment
from core.tasks.listing import hear_tasks
from core.tasks.resuming import hear_continue
from core.tasks.starting import guess_task, hear_task, hear_task_answer
from core.tasks.stopping import hear_stop
from core.tools import Feature
from core.tools.registry import Phrase
from core.watches.hearing import hear_watch

# A message that begins with the agent's name is read again without it.
BY_NAME = [hear_by_name]
# Stopping, leaving, pairing, and requests that contain another request.
CONTROL = [hear_calendar_file, hear_leaving, hear_stop, hear_codes, hear_routine]
MODES = [hear_focus, hear_save_file, hear_project, hear_hours]
WORKSPACE = [hear_file, hear_totals, hear_tidy, hear_script]
SAVE_AND_WATCH = [hear_save, hear_watch, hear_new, hear_revision]
REMINDERS_AND_MAIL = [hear_seen, hear_undo, hear_reminder, hear_draft_request, hear_mail]
REMEMBER = [hear_remember]
WORK_AND_CALENDAR = [
    hear_other_day,
    hear_draft,
    hear_continue_draft,
    hear_sources,
    hear_tasks,
    hear_continue,
    hear_calendar,
]
OVERVIEW_AND_SETTINGS = [hear_today, hear_day_setting, hear_stats, hear_help, hear_settings, hear_timezone, hear_export]
LISTS_AND_MEMORY = [hear_list, hear_memories, hear_why, hear_retire, hear_review, hear_forget, hear_recall]
# Their wording is wide enough to take what an earlier stage should have.
LOOSE_REQUESTS = [hear_order, hear_find, hear_comparison, hear_task]
# After every request, so that a new request is never taken for the answer to an open question.
ANSWERS = [
    hear_reminder_answer,
    hear_event_answer,
    hear_what_to_remember,
    hear_how_long,
    hear_what_to_find,
    hear_reply_to_draft,
    hear_caption,
]
OTHER_TEXT = [hear_statement, hear_forward, hear_comment, hear_task_answer]

# An edited message is offered to these alone.
EDITS = [hear_edit]

# Fallbacks, for a message that no stage took while no model can answer.
NEAR_MISSES = [ask_by_name, hear_courtesy, guess_reminder, hear_booking, guess_totals, hear_travel]
GUESSES = [guess_revision, guess_task, guess_find, guess_draft, guess_comparison, guess_save]
LAST_RESORT = [guess_memory]

# The numbers only place a handler that is not listed here: `@feature.phrase(order=50)` follows the stages up to 50.
STAGES: dict[int, Sequence[Phrase]] = {
    1: BY_NAME,
    25: CONTROL,
    30: MODES,
    34: WORKSPACE,
    36: SAVE_AND_WATCH,
    38: REMINDERS_AND_MAIL,
    40: REMEMBER,
    45: WORK_AND_CALENDAR,
    50: OVERVIEW_AND_SETTINGS,
    60: LISTS_AND_MEMORY,
    85: LOOSE_REQUESTS,
    94: ANSWERS,
    95: OTHER_TEXT,
}
FALLBACKS: dict[int, Sequence[Phrase]] = {30: NEAR_MISSES, 80: GUESSES, 90: LAST_RESORT}

feature = Feature()
feature.phrases += [(order, False, hear) for order, stage in STAGES.items() for hear in stage]
feature.phrases += [(50, True, hear) for hear in EDITS]
feature.fallbacks += [(order, hear) for order, stage in FALLBACKS.items() for hear in stage]
