"""A writer who describes sources without naming them, and gives reasons with each edit."""

from types import SimpleNamespace

import pytest

from core.drafts.amounts import amounts_in
from core.drafts.requests import length_in, sources_listed
from core.drafts.revisions import RevisionRequest, read_revision
from core.drafts.support import objection
from core.library.claims import claims, todos
from tests.library.material import YES_TO_ALL, imports, parts, write, written

FOLDERS = {
    "en": {
        "a.md": "# Fell them\nBy Ada Lund, The Courier\n\nThe limes on Mill Road should go. Their roots lift the "
        "pavement.\n\nPruning is not cheap, and it never ends.",
        "b.md": "# Let them stand\nBy Ben Ode\n\nWe must keep the limes on Mill Road. Their roots do not lift the "
        "pavement.\n\nShade is worth more than any saving.",
        "acorn.txt": "ACORN TREE CARE\nQuotation\n\nFelling six limes: £5,200\nTotal: £6,400 plus VAT\n\n"
        "Four days on site. Stump removal is not included. Deposit 20%.",
        "birch.txt": "Dear Ms Roe,\n\nWe can fell the limes for £7,150. That covers the stumps too. We would need six "
        "days. We ask 10% up front and guarantee the paving for two years.\n\nRegards,\nBirch and Daughters",
        "bank.txt": "The mortgage offer has a £499 fee.",
        "meeting.md": "# Street meeting\n\n- 41 people came\n- 19 of them voted to fell the limes",
        "hull-trip.md": "Went to Hull, where they planted pears in place of limes. The pears are ten metres tall.",
        "ivy.txt": 'Tea with Ivy at the corner house. "I planted the third lime myself, the year I married." '
        "First name only.",
        "draft.md": "# Under the limes\n\nI have walked under the limes of Mill Road every morning for years, and I "
        "never looked up.\n\nTODO: how many people came to the meeting, and what new trees would cost (still need a "
        "price).\n\nAt the corner house I",
    },
    "zh": {
        "甲.md": "# 该砍就砍\n作者：林安\n\n磨坊路的梧桐应该砍掉。树根会顶坏路面。\n\n年年修剪并不便宜。",
        "乙.md": "# 留下它们\n文/欧本\n\n我们必须留下磨坊路的梧桐。树根不会顶坏路面。\n\n树荫比省下的钱更值。",
        "青松.txt": "青松园林 报价单\n砍伐六棵梧桐：5.2万元\n合计：6.4万元\n不含树桩清运。工期4天，签约付20%。",
        "白桦.txt": "罗老师您好，砍梧桐我们一口价7.15万，树桩清运全包。工期6天左右，路面保两年。首付一成。",
        "银行.txt": "房贷手续费499元。",
        "开会.md": "# 街坊会议\n\n- 到会的有41人\n- 其中19人赞成砍梧桐",
        "去了苏州.md": "去看了苏州的一条街，他们把梧桐换成了梨树。梨树已经十米高了。",
        "吴阿婆.txt": "在街角那家坐了坐。她说：“第三棵梧桐是我结婚那年亲手种下的。”别用全名。",
        "草稿.md": "# 梧桐树下\n\n这些年我每天早上都从磨坊路的梧桐树下走过，却从来没有抬头看过它们一眼。"
        "直到今年秋天，树干上被人画了红圈，我才停下脚步，想起该去问问街坊们都是怎么想的。\n\n"
        "TODO：补上到会的有多少人，再写补种新树要多少钱（还没问）。\n\n走到街角那家，",
    },
}
WORDS = {
    "en": SimpleNamespace(
        gather="what else have I got on the limes?", views="What do the two opinion pieces disagree about?",
        authors=("Ada Lund", "Ben Ode"), offers="Compare the two prices. Is the cheap one really cheaper?",
        gap="£7,150 − £6,400 = £750", terms=[("Four days", "six days"), ("20%", "10%"), ("not included", "covers")],
        draft="Write about 200 words for the newsletter. Use both essays, the quotes and my Hull trip.",
        used=("Fell them", "Let them stand", "acorn", "birch", "hull-trip"), unused=("499", "Street meeting"),
        drop="Ode hasn't agreed to it. Take him out.", correct="Birch rang, it's £6,900 now. Can you update the post?",
        mended="We can fell the limes for £6,900.", save="That'll do. Save it to limes.md",
        resume="pick up the piece I left half done", gaps="anything missing before I send it?",
        open="what new trees would cost", spoken="I planted the third lime", mind="First name only",
        post="Acorn asks £6,400 and Birch £7,150. [{acorn}][{birch}]\n\nNow Mill Road has a gap of £750 to weigh.",
    ),
    "zh": SimpleNamespace(
        gather="梧桐这事我手上都有哪些材料", views="那两篇评论在争什么？",
        authors=("林安", "欧本"), offers="两家的价比一下，差在哪",
        gap="7.15万 − 6.4万 = 0.75万", terms=[("4天", "6天"), ("20%", "一成"), ("不含", "全包")],
        draft="写篇给邻居看的短文，300字左右，用上两篇评论、两家报价，还有苏州的经验",
        used=("该砍就砍", "留下它们", "青松", "白桦", "去了苏州"), unused=("499", "街坊会议"),
        drop="欧本那篇别用了，没问过他", correct="白桦改价了，是6.9万不是7.15万，改一下",
        mended="一口价6.9万，", save="行，存成 limes.md",
        resume="我那篇写了一半的，接着往下写", gaps="发之前还得补什么？",
        open="补种新树要多少钱", spoken="第三棵梧桐", mind="别用全名",
        post="青松报6.4万，白桦报7.15万。[{acorn}][{birch}]\n\n两家差0.75万。",
    ),
}  # fmt: skip


@pytest.fixture(params=FOLDERS)
async def said(request, tmp_path, world, ann):
    await ann.says("/help")
    write(tmp_path / "notes", FOLDERS[request.param])
    await imports(world, tmp_path / "notes")
    return WORDS[request.param]


async def test_two_views_and_two_offers_are_found_by_their_kind(said, ann):
    assert said.used[0] in (await ann.says(said.gather)).text
    heads = (await ann.says(said.views)).text.split("\n\n")[0]
    assert all(author in heads for author in said.authors)
    blocks = (await ann.says(said.offers)).text.split("\n\n")
    assert said.gap in blocks[1]
    assert all(any(ours in each and theirs in each for each in blocks) for ours, theirs in said.terms)


async def test_a_draft_uses_the_listed_sources_and_takes_edits_with_reasons(said, ann):
    card = await ann.says(said.draft)
    assert all(each in card.text for each in said.used) and not any(each in card.text for each in said.unused)
    await ann.sends(said.drop)
    assert said.mended in (await ann.sends(said.correct))[-1].text
    file = (await ann.sends(said.save))[-1].file
    assert file.name == "limes.md" and said.mended in file.data.decode() and said.used[1] not in file.data.decode()


async def test_a_todo_of_two_parts_is_half_answered(said, ann):
    draft, _ = parts((await ann.says(said.resume)).text)
    assert "41" in draft and said.spoken in draft
    still_open = (await ann.says(said.gaps)).text
    assert said.open in still_open and said.mind in still_open and "41" not in still_open


async def test_a_models_difference_of_two_prices_is_not_doubted(model, said, ann):
    def post(request):
        prompt = request["messages"][-1]["content"]
        acorn, birch = (prompt[prompt.index(f"] {name}") - 1] for name in said.used[2:4])
        return written(said.post.format(acorn=acorn, birch=birch))

    model.script = [post, YES_TO_ALL]
    card = await ann.says(said.draft)
    assert said.post.rpartition("\n")[2] in card.text and "[?]" not in card.text


async def test_a_question_beside_a_comparison_goes_to_the_model_with_it(model, said, ann):
    await ann.says(said.gather)
    await ann.says(said.offers)
    assert f"They ask: {said.offers}" in model.prompt(0)


async def test_other_requests_leave_the_draft_alone(said, ann):
    await ann.says(said.draft)
    for text in ["what have I got on this week", "too long, remind me at 5 to cut it", "办护照要带哪些材料"]:
        await ann.sends(text)
    assert [len(each["versions"]) for each in (await ann.export())["drafts"]] == [1]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Too long. Half that please", {"shorter": True, "halve": True}),
        ("Bit long, can you get it down to 200 words?", {"shorter": True, "length": 200}),
        ("太啰嗦了，压到三百字", {"shorter": True, "length": 300}),
        ("Lose the Hull bit, I haven't asked them", {"drop": ["the Hull bit"]}),
        ("shorter, and in a warmer tone", {"shorter": True, "unread": ["in a warmer tone"]}),
        ("nobodys gonna read all that. 150", {"shorter": True, "length": 150}),
        ("lunch, 45", {"unread": ["lunch"]}),
        ("shorter, add milk to my shopping list", {"shorter": True, "unread": ["add milk to my shopping list"]}),
        ("change 300 to 200", {"correction": "change 300 to 200"}),
        ("补贴不对，是18万不是20万，改一下", {"correction": "补贴不对，是18万不是20万"}),
    ],
)
def test_an_edit_is_told_from_its_reason(text, meant):
    assert read_revision(text) == RevisionRequest(**meant)


def test_a_request_lists_its_sources_and_its_length():
    assert sources_listed("Using both essays and the chat with Bo, write a post")[1] == ["both essays", "chat with Bo"]
    assert sources_listed("写一篇文章，把两篇评论和两家报价都用上")[1] == ["两篇评论", "两家报价"]
    assert sources_listed("write a post about trams from my notes, using plain words")[1] == []
    assert [length_in(each) for each in ("a 1,200-word essay", "七八百字", "two paragraphs")] == [1200, 800, 0]


def test_amounts_know_what_they_measure():
    found = amounts_in("On 15 October we quoted £900, 10% up front, for eight weeks. 首付两成，补贴20万。")
    assert [each.measures for each in found] == ["money", "share", "time", "share", "money"]


def test_a_figure_near_the_sources_is_no_rounding_of_it():
    assert objection("They ask about £160,000.", ["The price is £162,400."]) is None
    assert objection("They ask about £158,900.", ["The price is £162,400."])


def test_notes_without_capitals_have_sentences_and_a_sum_is_no_label():
    text = "they switched 2 yrs ago. tardies are down a third, says trish\nscores are flat\n合计：48.6万元\n\n不含税。"
    assert [text[start:stop] for start, stop in claims(text)][1:4] == [
        *("tardies are down a third, says trish", "scores are flat", "合计：48.6万元")
    ]


async def test_hasty_wording_saves_and_goes_on(said, ann):
    for text in ("k save it, call it limes", "中 存上吧 名就叫limes"):
        await ann.sends(said.draft)
        assert (await ann.sends(text))[-1].file.name == "limes.md"
    resume = "can u keep going on under the limes" if said.draft.isascii() else "梧桐树下 你给往下续续"
    assert said.spoken in (await ann.says(resume)).text


def test_a_todo_is_cut_only_between_its_points():
    [todo] = todos("TODO: ask Bo and Cy about fish and chips, and what it costs")
    assert todo.items == ["ask Bo and Cy about fish and chips", "what it costs"]
