"""Finding, comparing, drafting and going on, in plain words and with no model."""

from types import SimpleNamespace

import pytest

from core.drafts.requests import subject_of
from core.library.claims import claims, todos
from tests.library.material import YES_TO_ALL, imports, parts, write, written

FOLDERS = {
    "en": {
        "home.md": "2026-03-03\n\n# Stay home\n\nBy Ada Lund\n3 March 2026\n\nMy cat likes the desk. "
        "I believe remote work makes teams more productive. The average commute takes 54 minutes. "
        "Juniors learn well over video calls.",
        "office.md": "# Come back\n\nAuthor: Ben Ode\n\nThe lift was broken on Monday. In the end, remote work costs a "
        "company its best ideas. The average commute takes 27 minutes. Juniors do not learn well over video calls.",
        "walk.md": "# Street sounds\n\nOn Elm Street the knife grinder rings a bell. Every street has its own sound.",
        "rain.md": "# Rain\n\nThe sound of rain on Elm Street drowns the traffic. A wet street doubles every sound.",
        "idea.txt": "Idea for an essay. Why do I remember a street by its sound?",
        "memo.txt": "The knife grinder let me record his street call. The recording is still on the old phone.",
        "market.md": "# The market\n\nThe fish market opened in 1914. It shuts at noon.",
        "headphones.md": "# Headphones\n\nOrdered the grey pair for $199. The sound is warm. The warranty lasts two "
        "years, and returns are free for a month. The case is bulky, and the cable is too short for the desk. The "
        "battery lasts thirty hours.",
        "sales.md": "# Sales review\n\nRevenue rose by 4% in the quarter. The High Street branch missed its target. "
        "Two clients renewed, and one left over prices. We hire two people in May, and move the warehouse in June. "
        "Margins held steady.",
        "taiwan.md": "# Taipei\n\nIn Taiwan the garbage trucks play music, and the neighbours come down with bags.",
        "sound-draft.md": "# Street sounds I remember\n\nI remember every street by its sound, the bell of the knife "
        "grinder most of all.\n\nTODO:\n- add the recording of the knife grinder\n- check when the fish market opened"
        "\n- ask about zeppelins",
        "scan.jpg": b"\xff\xd8\xff\xe0",
    },
    "zh": {
        "在家.md": "# 留在家里\n\n作者：林安\n2026年3月3日\n\n猫喜欢趴在桌上。我认为在家工作效率更高。"
        "平均通勤要54分钟。新人靠视频会议也能学会做事。",
        "公司.md": "# 回办公室\n\n文/欧本\n\n周一电梯坏了。说到底，在家工作效率并不更高。"
        "平均通勤要27分钟。新人靠视频会议不能学会做事。",
        "散步.md": "# 街道的声音\n\n愚园路上磨刀师傅摇着铃。每条街道都有自己的声音。",
        "下雨.md": "# 雨\n\n愚园路的雨声盖过了车流。湿的街道让声音大了一倍。",
        "念头.txt": "想写一篇随笔。为什么我总是靠声音记住一条街道？",
        "备忘.txt": "磨刀师傅让我录了他在街道上的吆喝。录音还在旧手机里。",
        "菜场.md": "# 菜场\n\n鱼市场在1914年开业。中午就收摊。",
        "耳机.md": "# 耳机\n\n买了灰色那副，1299元。声音偏暖。保修两年，一个月内可以免费退货。"
        "收纳盒有点大，线太短，够不到桌子。电池能用三十个小时，充满要两个小时，比上一副强不少。",
        "销售.md": "# 销售复盘\n\n本季度收入增长4%。街道门店没有完成指标。两家客户续约，一家因为价格流失。"
        "五月招两个人，六月搬仓库。毛利率保持稳定，下个季度重点跟进华东的三家经销商。",
        "台北.md": "# 台北\n\n台湾的垃圾车会放音乐，邻居们听到就提着袋子下楼。",
        "声音草稿.md": "# 记得的街道声音\n\n我靠声音记住每条街道，最忘不了磨刀师傅的铃。\n\n"
        "TODO：补上磨刀师傅的录音；查一下鱼市场哪年开业；问问飞艇",
        "扫描.jpg": b"\xff\xd8\xff\xe0",
    },
}
WORDS = {
    "en": SimpleNamespace(
        find="find my notes about remote work", compare="how do these two views differ?", bylines=("Ada", "Ben"),
        claims=("makes teams more productive", "its best ideas"), denial="do not learn", figures=("54", "27"),
        draft="write a short post about street sounds from my notes", strangers=("Headphones", "Sales"),
        missing="still on the old phone", question="Why do I remember a street", unknown="zeppelins",
        resume="pick up the opening I never finished", how_far="where was I with yesterday's essay?",
        gaps="what material is still missing?", vague="the one about Taiwan where the trucks play music",
        vague_hit="garbage trucks", drop="drop the second and fourth sources", save="looks good save it",
        word="send it to me as a word doc", correction="no, it was on Oak Street, not Elm Street",
        elm=("knife grinder rings", "drowns the traffic"), right="Oak Street", alongside="alongside",
        by_name="where do Lund and Ode disagree?", titles=("Stay home", "Come back"),
        gather="find everything for my street sounds essay", save_as="save that as v2.md",
    ),
    "zh": SimpleNamespace(
        find="找一下关于在家工作的笔记", compare="看看这两个观点哪里不同", bylines=("林安", "欧本"),
        claims=("效率更高", "效率并不更高"), denial="不能学会", figures=("54", "27"),
        draft="根据我的笔记写一篇关于街道声音的短文", strangers=("耳机", "销售"),
        missing="录音还在旧手机里", question="为什么我总是靠声音", unknown="飞艇",
        resume="接着上次没写完的开头", how_far="昨天那篇写到哪了",
        gaps="还缺什么材料", vague="台湾那个倒垃圾放音乐的",
        vague_hit="垃圾车", drop="去掉第二个和第四个来源", save="保存",
        word="转成word发给我", correction="不对，是在武康路，不是愚园路",
        elm=("摇着铃", "盖过了车流"), right="武康路", alongside="一起存",
        by_name="林安和欧本分歧在哪？", titles=("留在家里", "回办公室"),
        gather="把街道声音的材料都找出来", save_as="存成v2.md",
    ),
}  # fmt: skip


@pytest.fixture(params=FOLDERS)
async def said(request, tmp_path, world, ann):
    await ann.says("/help")
    write(tmp_path / "notes", FOLDERS[request.param])
    await imports(world, tmp_path / "notes")
    return WORDS[request.param]


def sources_of(card):
    return [line[4:].partition(" · ")[0] for line in card.text.splitlines() if line[:1] == "[" and line[2:4] == "] "]


async def test_the_two_in_view_are_compared_by_their_claims(said, ann):
    assert said.alongside not in (await ann.says(said.find)).text
    _, main, denials, figures, *_ = (await ann.says(said.compare)).text.split("\n\n")
    assert all(claim in main for claim in said.claims) and not any(name in main for name in said.bylines)
    assert said.denial in denials and all(figure in figures for figure in said.figures)


async def test_two_authors_are_compared_by_name_and_material_is_gathered(said, ann):
    reply = await ann.says(said.by_name)
    assert sources_of(reply)[:2] == list(said.titles)
    gathered = await ann.says(said.gather)
    assert said.question in gathered.text and not any(name in gathered.text for name in said.strangers)
    await ann.taps(gathered, gathered.labels[0])
    assert (await ann.sends(said.save_as))[-1].file.name == "v2.md"
    assert [draft["status"] for draft in (await ann.export())["drafts"]] == ["saved"]


async def test_a_draft_quotes_only_its_subject_and_is_edited_saved_and_sent(said, ann):
    card = await ann.says(said.draft)
    before = sources_of(card)
    assert len(before) >= 4 and not any(name in card.text for name in said.strangers)
    assert said.missing in parts(card.text)[1]
    *_, card = await ann.sends(said.drop)
    assert sorted(sources_of(card)) == sorted(set(before) - {before[1], before[3]}) and "•" not in card.text
    await ann.sends(said.save)
    assert [draft["status"] for draft in (await ann.export())["drafts"]] == ["saved"]
    assert (await ann.says(said.word)).file.name.endswith(".docx")


async def test_an_unfinished_text_gets_its_todos_looked_up_and_its_gaps_named(said, ann):
    draft, still_open = parts((await ann.says(said.resume)).text)
    assert said.question in draft and "1914" in draft and not any(name in draft for name in said.strangers)
    assert said.missing in still_open and said.unknown in still_open and "1914" not in still_open
    assert said.missing in (await ann.says(said.gaps)).text
    assert said.missing in (await ann.says(said.how_far)).text
    assert said.vague_hit in (await ann.says(said.vague)).text


async def test_a_correction_that_fits_two_quotes_asks_and_is_remembered(said, ann):
    await ann.says(said.draft)
    question = await ann.says(said.correction)
    assert all(quote in question.text for quote in said.elm)
    corrected, other = sorted(said.elm, key=question.text.index)
    await ann.taps(question, "1")
    *_, again = await ann.sends(said.draft)
    draft, still_open = parts(again.text)
    assert other in draft and corrected not in draft and said.right not in draft
    assert corrected in still_open and said.right in still_open


async def test_a_models_sum_stays_and_its_doubtful_point_is_shown(tmp_path, model, ann):
    leases = {"old.md": "The rent is $1,250 a month.", "new.md": "The rent is $1,350 a month."}
    for path in write(tmp_path, leases):
        await ann.says("", file=path)
    text = "• Price: the new lease costs 8% more. [1][2]\n• It forbids pets. [2]"
    model.script = [written(text), '{"unsupported": [2]}', 400]
    reply = await ann.says("compare old.md and new.md")
    kept, doubtful = reply.text.split("Doubtful")
    assert "8% more. [1][2]" in kept and "[?]" not in kept and "pets" not in kept and "pets" in doubtful
    assert "differ in a figure" in (await ann.presses(reply, "Side by side")).text
    model.otherwise = YES_TO_ALL
    assert "quotes alone" in (await ann.says("compare old.md and new.md")).text


async def test_named_sources_agree_and_differ(essays, ann):
    differ, agree = (await ann.says("compare walls.md and quiet.md")).text.split("Where they agree")
    assert agree.count("Glass reflects noise") == 2 and "1914" in differ and "1917" in differ
    assert "nothing to compare" in (await ann.says("/compare walls.md and falconry")).text


@pytest.mark.parametrize(
    ("request_", "subject"),
    [
        ("sound and the city", "sound and the city"),
        ("write a LinkedIn post of about 200 words on night trains from my notes, keep it casual", "night trains"),
        ("can you turn my notes on sourdough into a short blog post", "sourdough"),
        ("using my notes, draft a newsletter piece about car-free streets", "car-free streets"),
        ("write a post from my notes", ""),
        ("用我的笔记写一篇300字左右的小红书，关于夜班火车，语气轻松一点", "夜班火车"),
        ("帮我把城市声音的笔记整理成一篇文章", "城市声音"),
        ("写一篇远程办公的短文", "远程办公"),
    ],
)
def test_the_subject_is_told_from_the_form(request_, subject):
    assert subject_of(request_) == subject


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("It rang. [TODO: find the year] Then it stopped.", ["find the year"]),
        ("## TODO\n\n- [ ] call Bo\n- [x] buy tape\n\nThe end.", ["call Bo"]),
        ("它响了。（待补：哪一年）然后停了。", ["哪一年"]),
        ("I had nothing to do, and todo el mundo knew.", []),
    ],
)
def test_todos_are_found_as_people_write_them(text, items):
    assert [item for todo in todos(text) for item in todo.items] == items


def test_titles_and_bylines_are_not_claims():
    text = "The Case for Trams\nBy Ada Lund, The Courier, 2026.\n\nBy noon the street is full.\n- Trams are quiet"
    assert [text[start:stop] for start, stop in claims(text)] == ["By noon the street is full.", "Trams are quiet"]


async def test_other_requests_are_not_about_the_draft_in_view(essays, ann):
    others = ["what do i need from the store", "finish the essay tomorrow at 5pm", "pick up the post at 3pm"]
    for text in [*others, "show me everything on my calendar", "办签证还缺什么材料", "继续写作业"]:
        await ann.sends("/draft arcades")
        assert not any("arcades" in reply.text for reply in await ann.sends(text)), text
