"""The order in which a message is offered to the phrase handlers. The first to return a call takes it.

Buttons, commands and a typed yes or no to a card come before all stages: see `core.conversation.routing`.
"""

from collections.abc import Sequence

from core.account import phrases as account
from core.attention import phrases as attention
from core.calendar import phrases as calendar
from core.conversation.discussion import hear_new
from core.drafts import phrases as drafts
from core.library import phrases as library
from core.lists import phrases as lists
from core.mail import phrases as mail
from core.memory import phrases as memory
from core.pasted.phrases import hear_notice
from core.projects import phrases as projects
from core.questions.answers import hear_pointed_question, hear_question
from core.reminders.phrases import answers as reminders
from core.reminders.phrases import options as reminder_options
from core.routines import phrases as routines
from core.runtime.registry import Phrase
from core.tasks import phrases as tasks
from core.tools import Feature
from core.understanding import phrases as understanding
from core.watches import phrases as watches
from core.weather import phrases as weather
from core.web import phrases as web
from core.workspace import phrases as workspace

# A message that begins with the agent's name is read again without it.
BY_NAME = [memory.hear_by_name]
# Stopping, leaving, pairing, and requests that contain another request.
CONTROL = [
    calendar.hear_calendar_file,
    account.hear_leaving,
    tasks.hear_stop,
    account.hear_codes,
    weather.hear_weather_setting,
    hear_notice,
    routines.hear_routine,
    tasks.hear_task,
]
# Each clause of a message with several requests goes through all the stages by itself.
SEVERAL = [reminder_options.hear_options, understanding.hear_several]
MODES = [
    attention.hear_folded,
    attention.hear_focus,
    library.hear_save_file,
    projects.hear_project,
    attention.hear_hours,
]
WEB_AND_WEATHER = [web.hear_web, weather.hear_weather_follow_up]
WORKSPACE = [workspace.hear_file, workspace.hear_totals, workspace.hear_tidy, workspace.hear_script]
SAVE_AND_WATCH = [library.hear_save, watches.hear_watch, hear_new, drafts.hear_revision, drafts.hear_gathering]
# Reminders and the calendar, in wording that can mean nothing else.
EXACT = [
    reminders.hear_seen,
    reminders.hear_undo,
    understanding.hear_withdrawal,
    hear_pointed_question,
    understanding.hear_exact,
]
DRAFTS_AND_MAIL = [drafts.hear_draft_request, mail.hear_mail]
REMEMBER = [memory.hear_remember]
WORK = [
    drafts.hear_draft,
    drafts.hear_continue_draft,
    library.hear_sources,
    library.hear_noted,
    tasks.hear_tasks,
    tasks.hear_continue,
]
OVERVIEW_AND_SETTINGS = [
    attention.hear_today,
    attention.hear_day_setting,
    attention.hear_stats,
    calendar.hear_working_hours,
    account.hear_help,
    account.hear_settings,
    account.hear_timezone,
    account.hear_export,
]
LISTS_AND_MEMORY = [
    understanding.hear_exact_list,
    memory.hear_memories,
    memory.hear_why,
    memory.hear_retire,
    memory.hear_review,
    memory.hear_forget,
    memory.hear_recall,
    hear_question,
]
# Their wording is wide enough to take what an earlier stage should have.
LOOSE_REQUESTS = [library.hear_find, drafts.hear_comparison]
# After every request, so that a new request is never taken for the answer to an open question.
ANSWERS = [
    reminders.hear_reminder_answer,
    calendar.hear_event_answer,
    lists.hear_list_answer,
    memory.hear_what_to_remember,
    attention.hear_how_long,
    library.hear_what_to_find,
    web.hear_what_to_search,
    weather.hear_city_answer,
    drafts.hear_reply_to_draft,
    library.hear_caption,
]
OTHER_TEXT = [memory.hear_statement, library.hear_forward, tasks.hear_comment, tasks.hear_task_answer]
# Any other wording, by loose templates, the classifier and the person's things.
INFERRED = [understanding.hear_inferred]

# An edited message is offered to these alone.
EDITS = [reminders.hear_edit]

# Fallbacks, for a message that no stage took while no model can answer.
NEAR_MISSES = [
    web.guess_web,
    memory.ask_by_name,
    account.hear_courtesy,
    workspace.guess_totals,
    account.hear_travel,
]
GUESSES = [
    drafts.guess_revision,
    tasks.guess_task,
    library.guess_find,
    drafts.guess_draft,
    drafts.guess_comparison,
    library.guess_save,
    library.guess_library,
]
LAST_RESORT = [understanding.guess_reading, memory.guess_memory]

# The numbers only place a handler that is not listed here: `@feature.phrase(order=50)` follows the stages up to 50.
STAGES: dict[int, Sequence[Phrase]] = {
    1: BY_NAME,
    25: CONTROL,
    26: SEVERAL,
    30: MODES,
    33: WEB_AND_WEATHER,
    34: WORKSPACE,
    36: SAVE_AND_WATCH,
    38: [*EXACT, *DRAFTS_AND_MAIL],
    40: REMEMBER,
    45: WORK,
    50: OVERVIEW_AND_SETTINGS,
    60: LISTS_AND_MEMORY,
    85: LOOSE_REQUESTS,
    94: ANSWERS,
    95: OTHER_TEXT,
    99: INFERRED,
}
FALLBACKS: dict[int, Sequence[Phrase]] = {30: NEAR_MISSES, 80: GUESSES, 90: LAST_RESORT}

feature = Feature()
feature.phrases += [(order, False, hear) for order, stage in STAGES.items() for hear in stage]
feature.phrases += [(50, True, hear) for hear in EDITS]
feature.fallbacks += [(order, hear) for order, stage in FALLBACKS.items() for hear in stage]
# These may also be one clause of a longer message, beside the intents of `core.understanding`.
feature.clause_phrases += [attention.hear_focus, attention.hear_hours, memory.hear_remember, *OVERVIEW_AND_SETTINGS[1:]]
