"""Plain turns, with models and servers that differ or misbehave."""

import json

import pytest
from aiohttp import web

from core.llm.guards import drop_unsupported
from tests.fakes.model import calls

VET = ("create_reminder", {"text": "ring the vet", "when": "at 4pm"})


def offered(request):
    return [tool["function"]["name"] for tool in request["tools"]]


def size(request):
    return len(json.dumps([request["messages"], request["tools"]], ensure_ascii=False).encode())


def raw(*functions):
    return {"content": None, "tool_calls": [{"function": each} for each in functions]}


async def test_small_talk_costs_one_small_call_however_long_the_talk(ann, model):
    await ann.says("how are you")
    [first] = model.requests
    assert offered(first) == ["start_task", "more_tools"] and size(first) < 3000
    model.otherwise = "好长的回答。" * 300
    for length in (*[300] * 6, 4000):
        await ann.says("关于提醒、记忆和时区，" * length + "你怎么看")
    assert max(map(size, model.requests)) < 29_000 and "你怎么看" in model.requests[-1]["messages"][-1]["content"]
    assert model.requests[-1]["messages"][0] == first["messages"][0]
    assert model.requests[-1]["tools"][:2] == first["tools"]


async def test_tools_come_by_topic_and_on_request(ann, model):
    model.script = [calls(("more_tools", {"topic": "mail"})), "No."]
    await ann.says("thoughts on reminders, memory, my time zone, tasks, drafts, lists, my library and the calendar")
    first, second = model.requests
    assert size(first) <= 7000 and len(offered(first)) > 5
    assert "post_letter" not in offered(first) and "post_letter" in offered(second)


@pytest.mark.parametrize(
    "answer",
    [
        raw({"name": VET[0], "arguments": VET[1]}),
        raw({"name": VET[0], "arguments": f"```json\n{json.dumps(VET[1] | {'priority': None})}\n```"}),
        raw({"name": VET[0], "arguments": json.dumps(json.dumps(VET[1]))}),
        f"<think>hm</think><tool_call>{json.dumps({'name': VET[0], 'arguments': VET[1]})}</tool_call>",
    ],
)
async def test_calls_are_read_in_the_forms_that_providers_send(ann, model, answer):
    model.script = [answer, ""]
    assert "ring the vet" in (await ann.says("the vet matters")).text


async def test_malformed_calls_go_back_as_valid_json_with_the_reasoning(ann, model):
    broken = raw({"name": VET[0], "arguments": '{"text": "x'}, {"arguments": "[1]"}) | {"reasoning_content": "hm"}
    model.script = [broken, "Sorry."]
    assert (await ann.says("the vet matters")).text == "Sorry."
    *_, said, first, _ = model.requests[-1]["messages"]
    assert said["reasoning_content"] == "hm" and said["tool_calls"][0]["function"]["arguments"] == "{}"
    assert "one JSON object" in first["content"] and "tool_choice" not in model.requests[-1]


async def test_a_refused_field_is_replaced_for_good(ann, model):
    refusal = {"error": {"message": "Unsupported parameter: 'max_tokens'"}}
    model.otherwise = lambda body: web.json_response(refusal, status=400) if "max_tokens" in body else "Hello."
    assert [(await ann.says("how are you")).text for _ in range(2)] == ["Hello."] * 2
    assert ["max_completion_tokens" in each for each in model.requests] == [False, True, True]


async def test_a_brief_429_or_an_empty_200_is_ridden_out(ann, model):
    model.script = [429, web.json_response({}), "Hello."]
    assert (await ann.says("how are you")).text == "Hello."


async def test_an_outage_keeps_the_request_and_trying_again_repeats_nothing(world, ann, model):
    model.script = [calls(VET), web.json_response({}, status=429, headers={"retry-after": "600"})]
    _, away = await ann.sends("the vet matters")
    assert "too many requests" in away.text
    assert "call the bank" in (await ann.says("remind me at 3pm to call the bank")).text
    await world.restart()
    assert (await ann.presses(away, "Try again")).text == "Okay."
    assert "the vet matters" in model.prompt() and model.requests[-1]["messages"][-1]["role"] == "tool"
    assert len((await ann.export())["reminders"]) == 2


async def test_a_loop_is_paused_with_one_effect(ann, model):
    model.otherwise = calls(VET)
    _, paused = await ann.sends("the vet matters")
    assert "lead nowhere" in paused.text and len(model.requests) == 4


async def test_endless_new_calls_meet_the_bound_and_continue_renews_it(world, ann, model):
    await world.restart(max_model_calls=3)
    model.otherwise = lambda body: calls(("open_paper", {"title": str(len(model.requests))}))
    paused = await ann.says("dig through the papers")
    assert "after 3 model calls" in paused.text
    await ann.presses(paused, "Continue")
    assert len(model.requests) == 6


async def test_a_claim_stands_only_with_a_record_behind_it(ann, model):
    model.script = ["I've emailed Dana. Anything else?", calls(VET), "I set the reminder. I have sent Dana a note."]
    assert (await ann.says("let Dana know")).text.startswith("Anything else?\n\nNothing was sent")
    _, answer = await ann.sends("the vet matters")
    assert answer.text.startswith("I set the reminder.\n\nOnly what I confirmed")


CLAIMS = """Done! I've sent the email.|Your reminder is set for 3pm.|Email sent.|The email to Dana has been sent.
All done!|I'll remind you at five.|Sure, it's been deleted.|I have booked the table.|Your meeting has been scheduled.
Done!|The meeting is booked.|The invitation went out.|搞定了，已帮你订好机票。|搞定！|放心吧，已为您取消。
好的，已为你设置提醒。|邮件已发送给小王。|我已经把草稿保存了。|帮你订好了。|任务已完成。|我会在三点提醒你。"""
TALK = """Pluto was removed from the list in 2006.|Shall I send it?|I haven't sent anything.
The law has been changed.|Try: "I have sent the invoice."
Nothing has been sent.|Dana says that the invoice has been paid.|I can set a reminder.
The message was sent by Dana.|Set the oven to 200.
他很忙，已经取消了行程。|要我帮你发送吗？|我还没有发送。|你已经保存过这篇文章。"""


def test_which_sentences_are_claims():
    for lines, claimed in ((CLAIMS, True), (TALK, False)):
        sentences = lines.replace("\n", "|").split("|")
        assert [each for each in sentences if drop_unsupported(each, ())[1] != claimed] == []


@pytest.mark.parametrize("words", ["/continue", "接着上次", "try again"])
async def test_words_resume_a_paused_turn_as_its_button_does_and_only_once(ann, model, words):
    model.script = [calls(VET), web.json_response({}, status=429, headers={"retry-after": "600"})]
    _, away = await ann.sends("the vet matters")
    assert (await ann.says(words)).text == "Okay." and model.requests[-1]["messages"][-1]["role"] == "tool"
    await ann.presses(away, "Try again")
    await ann.says("/continue")
    assert len(model.requests) == 3 and len((await ann.export())["reminders"]) == 1


async def test_no_request_outgrows_its_bytes_after_a_long_paste_or_long_calls(world, ann, model):
    await world.restart(max_model_calls=4)
    model.otherwise = lambda body: calls(("open_paper", {"title": f"{len(model.requests)}" + "长" * 12_000}))
    await ann.sends("天地玄黄，" * 4000 + "你怎么看")
    assert len(model.requests) >= 3 and max(map(size, model.requests)) < 29_000
    assert "你怎么看" in model.requests[-1]["messages"][1]["content"]


@pytest.mark.parametrize(
    ("asked", "answer", "left"),
    [
        ("did I ever go to Kyoto?", "Good question. You went to Kyoto.", "Good question.\n\nI left out"),
        ("any ideas for my essay", 'You made a bird-song recording. Your note says "nightingales".', "I left out"),
        ("any ideas for my essay", "There is a recording of birdsong in your notes.", "I left out"),
        ("给我的文章出点主意", "你有一段鸟鸣录音，可以用作开头。", "模型提到了你过去的事"),
        ("给我的文章出点主意", "你去年在京都录过一段鸟鸣。", "模型提到了你过去的事"),
    ],
)
async def test_an_invented_past_is_left_out(ann, model, asked, answer, left):
    model.script = [answer]
    assert (await ann.says(asked)).text.startswith(left)


@pytest.mark.parametrize(
    ("told", "answer"),
    [
        ("the trams kept me awake", "You mentioned the trams earlier, so try earplugs or a room on the courtyard."),
        ("the trams kept me awake", "I don't know whether you visited Kyoto. If you saved a note, I can look."),
        ("电车吵得我睡不着", "你刚才提到电车很吵，可以试试耳塞。你可以写下烦心事再睡。你没说过住在哪里。"),
    ],
)
async def test_a_past_that_was_told_stands(ann, model, told, answer):
    await ann.says(told)
    model.script = [answer]
    assert (await ann.says("hmm, any advice")).text == answer


async def test_the_first_request_stays_small_however_much_is_remembered(ann, model):
    for number in range(24):
        await ann.says(f"remember that I like teahouse {number} near 安静的老城区河边小巷深处那家有院子和桂花树的店")
        await ann.says(f"/save 第{number}篇：提醒和闹钟的取舍。" + f"提醒和闹钟各有好处。{number}" * 20)
    await ann.says("/new")
    await ann.says("提醒和闹钟各有好处，你怎么看")
    first = next(each for each in model.requests if "tools" in each)
    assert "teahouse" in str(first) and "各有好处。" in str(first)
    assert size(first) <= 7000
