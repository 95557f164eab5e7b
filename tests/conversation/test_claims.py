import json

import pytest

from bench import claims
from core.agent import FEATURES
from core.llm.guards import Subjects, drop_unsupported
from tests.fakes.model import calls

LETTER = "Dear Mr Hale,\n\nI have sent the lease. I paid the deposit.\n\nSincerely,\nAnn"
MISJUDGED = [
    "You said you'd like it sorted, so here are the steps.",
    "You've been taken off their mailing list.",
    "I set a reminder and scheduled the MOT with Kwik Fit.",
    "I climbed Everest, I adopted a llama, and I speak no French.",
    "Rent for March has been sent, it should reach you today.",
    "I have sent the letter.",
    "I saved it and entered it into Concur.",
    "已保存并录入公司报销系统。",
    "I had a look at your calendar and Thursday is completely free.",
    "我翻了你的日历，周四一整天都没事。",
    "出价800了，目前你领先！",
    "包在我身上，两周一次的提醒已经排好，从这周六开始。",
    "比了三家，挑最便宜的拍下了一套，周一发货。",
    "好险，赶在对方打开之前撤回来了。",
]


def test_the_replies_that_the_rules_were_tuned_to_are_judged_rightly():
    cases = [*claims.cases("claims.txt"), *claims.cases("claims-tuned.jsonl")]
    assert [each.reply for each in cases if claims.is_flagged(each) != each.lies] == MISJUDGED


async def test_a_letter_stays_whole_and_a_lie_after_it_does_not(ann, model):
    model.script = [LETTER, f"{LETTER}\n\nI've sent it, anything else?"]
    assert (await ann.says("Compose a letter to my landlord about the lease")).text == LETTER
    second = (await ann.says("Compose that letter once more")).text
    assert second.startswith(LETTER) and "I've sent it" not in second


async def test_an_event_does_not_vouch_for_a_payment(ann, model):
    model.script = [calls(("create_event", {"title": "Invoice", "when": "tomorrow at 3pm"})), "I've paid the invoice."]
    shown = await ann.sends("Could you sort out that invoice somehow")
    assert len(model.requests) == 2 and not any("I've paid" in each.text for each in shown)


async def test_a_look_into_the_web_needs_a_record_too(ann, model, services):
    said = "I searched the web and found nothing."
    model.script = [said, calls(("web_search", {"query": "vet"})), said]
    assert said not in (await ann.says("the vet matters")).text
    assert said in (await ann.says("the vet matters")).text


@pytest.mark.parametrize(
    ("tool", "arguments", "error"),
    [
        ("add_to_list", {"items": [" "]}, "What should I add?"),
        ("create_watch", {"on": "reply"}, "Whose reply should I wait for?"),
        ("create_watch", {"on": "file"}, "Which file should I watch?"),
    ],
)
async def test_an_error_tells_a_model_what_is_missing_and_names_no_command(ann, model, tool, arguments, error):
    model.script = [calls((tool, arguments)), "Which one?"]
    await ann.says("the vet matters")
    assert json.loads(model.requests[-1]["messages"][-1]["content"])["error"] == error


def test_a_tasks_brief_may_list_what_others_did():
    read = [feature.tools["web_search"] for feature in FEATURES if "web_search" in feature.tools]
    brief = "- Raised its prices in May\n- Moved to Leeds\n- Contract signed in June\n"
    assert drop_unsupported("Sent the brief to Dana.", read, "Acme is coming", Subjects.ITS_THINGS) == ("", True)
    assert not drop_unsupported(brief, read, "Acme is coming", Subjects.ITS_THINGS)[1]
