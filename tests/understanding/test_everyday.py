"""Kinds of everyday message, each judged by all that it changes. The clock is Wednesday 2027-03-10 09:00.

`bench/wording.py` explains the form of a case. The cases are model-labelled.
"""

import pytest

from bench.wording import play


def at(*times):
    return " ".join(time if time == "end" else f"2027-{time.replace(' ', 'T')}" for time in times)


def reminder(title, *times):
    return ["reminder", title, at(*times) if times else None]


def items(*titles):
    return [["item", f"={title}", None] for title in titles]


def case(*messages, has=(), gone=(), reply=()):
    *setup, say = messages
    return {"setup": setup, "say": say, "has": has, "gone": gone, "reply": reply}


LEXAPRO = "remind me every day at 9:30am to take my lexapro", "@2027-03-10T09:31"
TWO_RUNG = "remind me at 9:10am to call the bank", "remind me at 9:20am to pay the amex", "@2027-03-10T09:30"
BANK = "remind me at 3pm to call the bank"
PILLS = "remind me every day at 8am to take my pills"
GROCERIES = "add milk, eggs, yogurt to groceries"
DENTIST = "add dentist to my calendar on Thursday at 3pm"

KINDS = {
    "a self-correction": [
        case("remind me at 3 no 4 to call the bank", has=[reminder("=call the bank", "03-10 16:00")]),
        case("remind me tuesday sorry wednesday to call the vet", has=[reminder("=call the vet", "03-17")]),
        case("提醒我周六下午三点去机场 不对 是四点", has=[reminder("=去机场", "03-13 16:00")]),
        case("remind me at 5pm to call ann i mean bo", has=[reminder("=call bo", "03-10 17:00")]),
        case("remind me tomorrow at 4 not 3 to pay", has=[reminder("=pay", "03-11 16:00")]),
    ],
    "a run-on": [
        case(
            "remind me to call ann at 10 email bo at 11 and pay the sitter at 5",
            has=[
                reminder("=call ann", "03-10 10:00"),
                reminder("=email bo", "03-10 11:00"),
                reminder("=pay the sitter", "03-10 17:00"),
            ],
        ),
        case(
            "明天九点提醒我去银行 十一点去理发 下午三点接孩子",
            has=[
                reminder("=去银行", "03-11 09:00"),
                reminder("=去理发", "03-11 11:00"),
                reminder("=接孩子", "03-11 15:00"),
            ],
        ),
    ],
    "two kinds of request": [
        case(
            "remind me at 4 to call sam and add milk to groceries",
            has=[reminder("=call sam", "03-10 16:00"), *items("milk")],
        ),
        case("下午四点提醒我打电话，然后把牛奶加到购物清单", has=[reminder("=打电话", "03-10 16:00"), *items("牛奶")]),
    ],
    "a lead time": [
        case("remind me the night before my dentist appt friday at 9", has=[reminder("dentist", "03-11 20:00")]),
        case("下周三下午两点面试 前一天晚上提醒我准备简历", has=[reminder("=准备简历", "03-16 20:00")]),
        case(
            "remind me 2 days before the 1st of every month to pay rent",
            has=[reminder("=pay rent", "03-30 00:00", "04-29 00:00")],
        ),
        case("每个月15号还房贷 提前两天提醒我", has=[reminder("还房贷", "03-13 00:00", "04-13 00:00")]),
        case("每年我老婆生日提前三天提醒我买礼物", reply=["生日"]),
        case("my flight is friday at 6pm remind me the day before", has=[reminder("flight", "03-11")]),
        case("moms birthday is june 3 remind me every year a week before", has=[reminder("birthday", "05-27")]),
        case("明天下午三点提醒我开会", "再提前十分钟也提醒一次", has=[reminder("开会", "03-11 14:50")]),
    ],
    "the details of a time": [
        case(
            "remind me tuesday and friday nights to take out the trash",
            has=[reminder("=take out the trash", "03-12 20:00", "03-16 20:00", "03-19 20:00")],
        ),
        case("每天三次提醒我吃头孢 连吃五天", has=[reminder("=吃头孢")], reply=["3月1"]),
        case(
            "remind me every January 30 and September 30 at noon to send cards",
            has=[["reminder", "=send cards", "2027-09-30T12:00 2028-01-30T12:00 2028-09-30T12:00"]],
        ),
        case("remind me in 1,5 hours to stir", has=[reminder("=stir", "03-10 10:30")]),
        case(
            'remind me to "archive receipts up to january 30th"',
            has=[["reminder", "=archive receipts up to january 30th", " end"]],
        ),
    ],
    "a filler": [
        case("那个嗯帮我记一下就是周五下午两点要去接我妈", has=[reminder("=接我妈", "03-12 14:00")]),
        case("remind me like to uh call the pharmacy its really important", has=[reminder("=call the pharmacy")]),
    ],
    "a follow-up": [
        case("remind me at 5 to call the plumber", "never mind", gone=[reminder("plumber")]),
        case("remind me to call the plumber", "at 4", has=[reminder("plumber", "03-10 16:00")]),
        case(BANK, "no the pharmacy not the bank", has=[reminder("=call the pharmacy", "03-10 15:00")]),
        case(BANK, "rename it to ring the bank", has=[reminder("=ring the bank")]),
        case("明天六点半提醒我跑步", "哦不对是早上六点半", has=[reminder("跑步", "03-11 06:30")]),
        case("周日下午三点提醒我爬山", "不是 我说的是下周日", has=[reminder("爬山", "03-21 15:00")]),
        case(
            "remind me on the 28th of every month to pay rent",
            "make it the 27th",
            has=[reminder("rent", "03-27 00:00", "04-27 00:00")],
        ),
        case("set a timer for 10 minutes", "extend the timer by 5 minutes", has=[reminder("", "03-10 09:15")]),
        case("set a timer for 10 minutes", "take 2 minutes off the timer", has=[reminder("", "03-10 09:08")]),
        case("九点半提醒我关火", "@2027-03-10T09:30", "过二十分钟再叫我", has=[reminder("=关火", "03-10 09:50")]),
    ],
    "one day of a repeat": [
        case(
            "remind me every wed and sat at 8pm to water plants",
            "skip plants this saturday",
            has=[reminder("plants", "03-10 20:00", "03-17 20:00", "03-20 20:00")],
        ),
        case(
            "remind me every day at 8pm to take my pills",
            "cancel everything tomorrow",
            has=[reminder("pills", "03-10 20:00", "03-12 20:00")],
        ),
        case("每天早上八点提醒我打卡", "明天不用提醒我打卡了 请假", has=[reminder("打卡", "03-12 08:00")]),
        case(
            "remind me every thursday at 3pm about the pickup",
            "pause the pickup reminder from the 18th to the 23rd",
            has=[reminder("pickup", "03-11 15:00", "03-25 15:00")],
        ),
    ],
    "several things at once": [
        case(
            BANK,
            "remind me on April 2 to file taxes",
            "move everything from today to tomorrow",
            has=[reminder("bank", "03-11 15:00")],
        ),
        case(*TWO_RUNG, "both done", gone=[reminder("bank"), reminder("amex")]),
        case(
            *TWO_RUNG,
            "ugh move everything i didnt do to tomorrow",
            has=[reminder("bank", "03-11"), reminder("amex", "03-11")],
        ),
        case(
            BANK,
            "remind me at 9:10am to stretch",
            "@2027-03-10T10:00",
            "clear everything overdue",
            gone=[reminder("stretch")],
        ),
        case("九点十分提醒我交电费", "@2027-03-10T10:00", "过期的都清掉吧", gone=[reminder("电费")]),
        case(
            *(f"明天{hour}点提醒我办第{hour}件事" for hour in (7, 8, 9)),
            "/reminders",
            "2到3都完成了",
            gone=[reminder("8"), reminder("9")],
        ),
    ],
    "saying that it is done": [
        case(*LEXAPRO, "took my lexapro", gone=[reminder("lexapro")]),
        case("add lexapro to groceries", *LEXAPRO, "lexapro done", gone=[reminder("lexapro")]),
        case(*TWO_RUNG, "paid the amex", gone=[reminder("amex")]),
        case(*TWO_RUNG, "called them", gone=[reminder("bank")]),
        case(*TWO_RUNG, "paid the amex", "and the other one", gone=[reminder("bank")]),
        case("下午提醒我取快递", "快递昨天已经拿了", gone=[reminder("快递")]),
        case(*LEXAPRO, "i didnt take my lexapro"),
    ],
    "a reason": [
        case(
            "remind me every day at 8pm to give leo antibiotics",
            "stop the antibiotics reminders he finished early",
            gone=[reminder("antibiotics")],
        ),
        case("我要专心写东西 两个小时内别打扰我", reply=["11:00"]),
    ],
    "an errand with no formula": [
        case("pick up maya 3:15", has=[reminder("=pick up maya", "03-10 15:15")]),
        case("dentist tuesday 3pm", has=[reminder("=dentist", "03-16 15:00")]),
        case("take my lexapro every morning at 7:30", has=[reminder("lexapro", "03-11 07:30", "03-12 07:30")]),
        case("remember i have to pay the sitter friday", has=[reminder("=pay the sitter", "03-12")]),
        case("buy milk", has=items("milk")),
        case("半小时后看下锅", has=[reminder("=看下锅", "03-10 09:30")]),
        case("remind我明天下午2点开会", has=[reminder("=开会", "03-11 14:00")]),
    ],
    "a fact with no formula": [
        case("i parked on level 3 row F", has=[["memory", "level 3", None]]),
        case("leo is allergic to penicillin", has=[["memory", "penicillin", None]]),
        case("i lent Tom my drill", has=[["memory", "drill", None]]),
        case("im jen btw", has=[["memory", "jen", None]]),
        case("护照我挪到卧室保险柜了", has=[["memory", "保险柜", None]]),
        case(
            "remember the garage code is 1234", "the garage code changed its 8820 now", has=[["memory", "8820", None]]
        ),
        case("记住车位是B2-118", "把车位的记录删了", reply=["B2-118"]),
    ],
    "a list": [
        case("add milk eggs bread to groceries", has=items("milk", "eggs", "bread")),
        case("add olive oil chicken stock rice to groceries", has=items("olive oil", "chicken stock", "rice")),
        case("购物清单加上鸡蛋牛奶生抽洗衣液", has=items("鸡蛋", "牛奶", "生抽", "洗衣液")),
        case("we need milk eggs and coffee", has=items("milk", "eggs", "coffee")),
        case(GROCERIES, "also bananas", has=items("bananas")),
        case("were out of paper towels", has=items("paper towels")),
        case("start a packing list", "socks and my charger", has=[["item", "socks", None], ["item", "charger", None]]),
        case(GROCERIES, "take the milk off the grocery list", gone=items("milk")),
        case(GROCERIES, "got everything except the yogurt", gone=items("milk", "eggs")),
        case("groceries:\nmilk\nrye flour\ndill", has=items("milk", "rye flour", "dill")),
        case("把牛奶加到购物清单", "再加个垃圾袋", has=items("垃圾袋")),
        case("把牛奶加到购物清单", "还要买啥", reply=["牛奶"]),
        case("add the ingredients for lasagna to groceries", reply=["lasagna"]),
    ],
    "the calendar": [
        case(BANK, "what's my schedule like today", reply=["call the bank"]),
        case(DENTIST, "dentist moved to friday 10am", has=[["event", "dentist", at("03-12 10:00")]]),
        case(
            "block 2 hours tomorrow morning for the deck", has=[["event", "=deck", at("03-11 09:00")]], reply=["11:00"]
        ),
        case("下周二下午有空吗", reply=["3月16日"]),
    ],
    "a setting": [
        case("use am pm not military time", reply=["12-hour"]),
        case("/timezone Tokyo", "im back in new york", reply=["New_York"]),
    ],
    "a time among other words": [
        case("iron tablet at 8 each evening", has=[reminder("=iron tablet", "03-10 20:00", "03-11 20:00")]),
        case("craft fair on the 20th starts 10am, in the diary pls", has=[["event", "=craft fair", at("03-20 10:00")]]),
        case(DENTIST, "dentist moved to wednesday", has=[["event", "dentist", at("03-17 15:00")]]),
        case(DENTIST, "move the dentist to 7", has=[["event", "dentist", at("03-11 19:00")]]),
        case("叫小明晚上八点去倒垃圾", has=[reminder("小明", "03-10 20:00")]),
        case("提醒李明晚上八点交表", has=[reminder("李明", "03-10 20:00")]),
        case("提醒我下午两点 呃两点半吧 对数据", has=[reminder("=对数据", "03-10 14:30")]),
        case("remind me to pay rent on the 1st, no the 2nd", has=[reminder("=pay rent", "04-02")]),
        case("quarterly taxes are due april 15, remind me 3 days ahead", has=[reminder("quarterly", "04-12")]),
        case("im on earlies tomorrow so wake me at 4:50", has=[reminder("", "03-11 04:50")]),
        case("my dentist is next tuesday at 2, remind me that morning", has=[reminder("dentist", "03-16 09:00")]),
    ],
    "a reason is no request, and a request is no reason": [
        case(
            "ribbon on the reorder list, oh and nudge me at 4 to ring the bank",
            has=[reminder("=ring the bank", "03-10 16:00"), ["item", "", None]],
        ),
        case("add milk, eggs and bread to groceries, we're out again", has=items("milk", "eggs", "bread")),
        case("购物清单加上土豆 牛肉 我周末想炖个汤", has=items("土豆", "牛肉")),
        case("买点鸡蛋和西红柿 晚上做饭用", has=items("鸡蛋", "西红柿")),
        case(GROCERIES, "we dont need eggs, add butter", has=items("butter"), gone=[["item", "eggs"]]),
        case("add eggs to groceries and call the vet to my todo list", has=items("eggs", "call the vet")),
        case("回执明天要交 晚上八点提醒我签字", has=[reminder("=签字", "03-10 20:00")]),
        case(
            PILLS, "im away friday to sunday so pause the pills", has=[reminder("pills", "03-11 08:00", "03-15 08:00")]
        ),
        case("明天早上5点提醒我去机场", "航班改签了 七点一刻再叫", has=[reminder("机场", "03-11 07:15")]),
        case("明天晚上10点提醒我升级数据库", "封版了 升级改到下周二", has=[reminder("数据库", "03-16 22:00")]),
    ],
    "what was just said": [
        case(GROCERIES, "done 1", gone=[["item", "milk"]]),
        case(GROCERIES, "make that oat milk", has=items("oat milk")),
        case("把牛奶、鸡蛋、面包加到购物清单", "前两样买好了", gone=[["item", "牛奶"], ["item", "鸡蛋"]]),
        case(BANK, "remind me at 4pm to buy stamps", "cancel the first one", gone=[["reminder", "bank"]]),
        case("remind me at 3pm to ping Marco", "wrong person, ping Yusuf", has=[reminder("=ping yusuf")]),
        case("remind me tomorrow at 7am to call London", "pm not am", has=[reminder("london", "03-11 19:00")]),
        case("set a timer for 10 minutes", "5 more minutes", has=[reminder("", "03-10 09:15")]),
        case("set a timer for 10 minutes", "make it 20", has=[reminder("", "03-10 09:20")]),
        case(PILLS, "not tomorrow", has=[reminder("pills", "03-12 08:00")]),
        case("remind me on Friday: school trip payment", "I paid for the trip", gone=[["reminder", "trip"]]),
        case(*LEXAPRO, "on it, give me 15", reply=["09:46"], has=[reminder("lexapro")]),
    ],
    "an exception": [
        case(GROCERIES, "everything's in the bag apart from the eggs", gone=[["item", "milk"], ["item", "yogurt"]]),
        case("明天1点提醒我刷鞋", "明天8点提醒我吃药", "只留吃药 别的都不要了", gone=[["reminder", "刷鞋"]]),
    ],
    "what sets nothing": [
        case("book a table for two at 7pm tomorrow"),
        case("i might go to the gym tomorrow at 6"),
        case(GROCERIES, "couldnt find eggs"),
        case(BANK, "dont cancel it"),
        case(PILLS, "no school on friday", reply=["Skip once"]),
        case(*LEXAPRO, "went to the gym"),
        case("我最喜欢加班了呵呵"),
        case("omw"),
        case("你好 你能干啥", reply=["提醒"]),
        case("i was up until 3am yesterday"),
        case("提前一个半小时提醒我", "【菜鸟驿站】您的包裹已到站，取件码5-2-1180"),
        case("remind me at 5 to water the plants if it doesnt rain", reply=["if it doesnt rain"]),
    ],
}


@pytest.mark.parametrize("kind", KINDS)
async def test_everyday_messages(kind):
    outcomes = await play(KINDS[kind])
    faults = [
        f"{each['say']}: {got}" for each, got in zip(KINDS[kind], outcomes, strict=True) if got.verdict != "right"
    ]
    assert not faults, "\n".join(faults)
