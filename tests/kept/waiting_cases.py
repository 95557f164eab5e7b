"""What each person was in the middle of when `python -m tests.kept.waiting` kept their data."""

from dataclasses import dataclass, field

from tests.fakes.model import calls


@dataclass
class Case:
    """A step is text, `[Label]` for a press, or a model's answer to the next text."""

    topic: str
    """A word to look for in the replies."""
    steps: list
    yesterday: list = field(default_factory=list)
    answer: str = ""
    """What to type, where a question is left open."""
    connect: str = ""


BANK = "remind me at 3pm to call the bank"
KEY = "remember that the spare key is with Priya"
LUNCH = "add lunch with Sam to my calendar Friday 12-1"
NOTE = "/save The north bed floods in spring, so plant irises there."
MILK = "add milk, eggs and bread to groceries"
ROUTINE = [LUNCH, "/agenda Friday", "do this every day at 9am"]
DANA = "remember Dana's email is dana@client.example"
PLAN = [calls(("write_file", {"path": "plan.md", "content": "# One"})), "please see to the thing we spoke of"]
BILLS = [f"remind me tomorrow to pay the {name}" for name in ("rent", "gas", "vet")]
GOAL = "Help me get ready for next week's client meeting"

CASES = {
    "reminder-set": Case("bank", [BANK]),
    "reminder-priority": Case("bank", [BANK, "[Change]"]),
    "reminder-moved": Case("bank", [BANK, "make that 4pm"]),
    "reminder-cancelled": Case("bank", [BANK, "cancel the bank reminder"]),
    "reminder-list": Case("bank", [BANK, "/reminders"]),
    "reminder-which": Case("bank", [BANK, "remind me at 5pm to write to the bank", "cancel the bank reminder"]),
    "reminder-when": Case("bank", ["remind me to call the bank"], answer="at 4pm"),
    "reminder-what": Case("bank", ["remind me at 4pm"], answer="call the bank"),
    "reminder-all": Case("bank", [BANK, *BILLS, "cancel all my reminders"]),
    "reminder-rung": Case("bank", [], ["remind me tomorrow at 8am to call the bank"], answer="done"),
    "reminder-repeat": Case("pills", [], ["remind me every day at 8am to take my pills"]),
    "reminder-done": Case("bank", ["[Done]"], ["remind me tomorrow at 8am to call the bank"]),
    "reminder-chinese": Case("银行", [], ["明天早上八点提醒我给银行打电话"]),
    "digest": Case("rent", [], BILLS),
    "digest-settled": Case("rent", ["[All done]"], BILLS),
    "digest-long": Case("box", [], [f"remind me tomorrow to pack box {number}x" for number in range(32)]),
    "focus": Case("10:00", ["/focus 2h"]),
    "quiet": Case("23:00", ["/quiet 23:00-07:00"]),
    "list-added": Case("milk", [MILK]),
    "list-ticked": Case("milk", [MILK, "got the milk"]),
    "memory-kept": Case("key", [KEY]),
    "memory-dated": Case("dentist", ["remember that I have a dentist appointment on Friday at 3pm"]),
    "memory-offered": Case("护照", ["护照放进蓝色抽屉了"]),
    "memory-corrected": Case("key", [KEY, "actually the spare key is with Sam now"]),
    "memory-conflict": Case("Novak", ["remember my dentist is Dr Lee", "remember my dentist is Dr Novak"]),
    "memory-secret": Case("wifi", ["remember: the wifi password is swordfish1!"]),
    "memory-list": Case("box", [*(f"remember that box {letter} is full" for letter in "bcdefghjklmn"), "/memories"]),
    "memory-shown": Case("key", [KEY, "/memories", "[1]"]),
    "memory-edit": Case("key", [KEY, "/memories", "[1]", "[Edit]"], answer="the spare key is in the shed"),
    "memory-forget": Case("key", [KEY, "/forget spare key"], answer="yes"),
    "project-new": Case("Garden", ["/project Garden"]),
    "project-list": Case("Garden", ["/project Garden", "/project Work", "/project"]),
    "project-kept": Case("key", ["/project Garden", KEY]),
    "project-move": Case("Garden", ["/project Garden", "/project Work", KEY, "[Move]"]),
    "project-others": Case("Priya", ["/project Garden", KEY, "/project Work", "what did I say about the spare key?"]),
    "source-saved": Case("irises", [NOTE]),
    "source-found": Case("irises", [NOTE, "/find irises"]),
    "source-dates": Case("irises", [NOTE, "/find irises yesterday"]),
    "source-opened": Case("irises", [NOTE, "/find irises", "[Open 1]"]),
    "source-delete": Case("irises", [NOTE, "/find irises", "[Open 1]", "[Delete]"]),
    "draft": Case("irises", [NOTE, "/draft irises"]),
    "draft-saved": Case("irises", [NOTE, "/draft irises", "[Confirm]"]),
    "draft-list": Case("irises", [NOTE, "/draft irises", "[Confirm]", "/drafts"]),
    "event-added": Case("lunch", [LUNCH]),
    "event-moved": Case("lunch", [LUNCH, "move lunch with Sam to 2pm"]),
    "event-cancelled": Case("lunch", [LUNCH, "cancel lunch with Sam"]),
    "event-which": Case("lunch", [LUNCH, "add lunch with Bo to my calendar Saturday 12-1", "cancel the lunch"]),
    "event-when": Case("lunch", ["add lunch with Sam to my calendar"], answer="Friday at noon"),
    "watch-set": Case("10", ["tell me 10 minutes before each meeting"]),
    "watch-list": Case("10", ["tell me 10 minutes before each meeting", "/watch"]),
    "watch-told": Case(
        "standup", [], ["add standup to my calendar tomorrow 8:10-8:30am", "tell me 10 minutes before each meeting"]
    ),
    "watch-muted": Case(
        "",
        ["[Mute]"],
        ["add standup to my calendar tomorrow 8:10-8:30am", "tell me 10 minutes before each meeting"],
    ),
    "watch-no-mail": Case("Dana", ["tell me if Dana hasn't replied by Friday"]),
    "routine-saved": Case("lunch", ROUTINE),
    "routine-list": Case("lunch", [*ROUTINE, "/routines"]),
    "routine-deleted": Case("lunch", [*ROUTINE, "/routines", "delete routine 1"]),
    "routine-find": Case("irises", [NOTE, "/find irises", "do this every day at 9am"]),
    "routine-list-shown": Case("milk", [MILK, "show my groceries list", "do this every day at 9am"]),
    "settings": Case("", ["/settings"]),
    "zone-asked": Case("Shanghai", ["/timezone"]),
    "zone-typed": Case("Tokyo", ["/timezone", "[Change]"], answer="Tokyo"),
    "zone-offered": Case("Tokyo", ["I'm in Tokyo now"]),
    "erase": Case("", [KEY, "/erase"]),
    "file-trashed": Case("plan.md", [*PLAN, "trash plan.md"], connect="workspace"),
    "file-moved": Case("plan.md", [*PLAN, "move plan.md to old/"], connect="workspace"),
    "script": Case("marmalade", ["run the echo script with marmalade"], connect="script"),
    "mail": Case("Dana", [DANA, "email Dana: the contract is signed"], connect="mail"),
    "invitation": Case("kickoff", [DANA, "invite Dana to the kickoff Friday 2-3pm"], connect="mail"),
    "model-away": Case("Okay", [503, 503, 503, "how are you this evening?"]),
    "model-card": Case("key", [KEY, calls(("forget", {"words": "spare key"})), "please see to the thing we spoke of"]),
    "task-done": Case("client", [GOAL]),
    "task-comment": Case("client", [GOAL, "[👎]"]),
    "task-commenting": Case("", [GOAL, "[👎]", "[Add a comment]"], answer="keep it shorter"),
    "task-question": Case("client", [f"{GOAL} somewhere"], answer="the Acme people"),
    "task-list": Case("client", [f"{GOAL} somewhere", "/tasks"]),
    "task-discard": Case("client", [f"{GOAL} somewhere", "/tasks", "[Discard 1]"]),
}
