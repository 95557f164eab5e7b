"""The acts that a Chinese clause claims. A finished act has 已 before its verb, or 了, 好 or 成功 after it."""

from collections.abc import Iterator
from itertools import islice

from core.llm.claims.acts import Act, Doer, Scene, Subjects, act_of, look_in, verb_at
from core.understanding.templates import begins, end_of, ends, find, holds, remove, strip
from core.understanding.text import Text

_LONGEST_TOPIC = 10
"""Characters before a verb that stands with neither 我 nor 已."""
_LONGEST_VAGUE = 6
"""Characters of a clause that has no room for an object, such as 帮你添上了."""


def past_verbs(text: Text) -> Iterator[tuple[str, int, int]]:
    """The known verbs that are marked as finished. One character is too often part of another word to count alone."""
    at, closes = 0, ends("claim_closing_aspect", text.raw)
    while at < len(text):
        if (skipped := end_of("claim_no_verb", text, at)) > at:
            at = skipped
            continue
        kind, end = verb_at(text, at, "zh")
        # Before 的, 我 or 已 the word is part of a noun, as in 取消申请已发出.
        is_noun = text.words[end : end + 1] in (("的",), ("我",)) or (
            "已" in text.words[end:] and "已" not in text.words[:at]
        )
        if kind and not is_noun:
            marked = end_of("claim_finished", text, end) > end or "了" in text.words[at:end]
            marked |= closes and end < len(text) and text.words[end] in "过到成给进"
            before = text.slice(0, at)
            if marked or (end - at > 1 and (closes or holds("claim_already", before))) or ends("claim_already", before):
                yield kind, at, end
        at = end


def _is_anothers(before: str) -> bool:
    text = Text(before)
    subject = text.slice(0, next((at for at, _ in find("claim_subject_end", text)), len(text)))
    return holds("claim_other_doer", subject) and not holds("claim_recipient", subject)


def _is_news(text: Text, before: str, scene: Scene) -> bool:
    """Whether a clause without 我 tells what has happened, and not what the agent did."""
    opens = not before or begins("claim_already", before)
    needed = Subjects.ITS_THINGS if opens or holds("claim_thing", before) else Subjects.ANY
    # With nothing read, there is no news that could open with 已.
    needed = Subjects.AGENT if begins("claim_already", before) and not (scene.has_read or "被" in before) else needed
    if scene.reports or scene.subjects < needed or holds("claim_public", before):
        return True
    if opens or holds("claim_already", before) or begins("claim_adverbial", before):
        return False
    # A topic is followed by its verb alone, as in 票买好了. With an object too, as in 会计发了两封, it is the doer.
    return len(Text(before)) > _LONGEST_TOPIC or not ends("claim_any_aspect", text.raw)


def _is_unreal(clause: str, before: str) -> bool:
    """Denied, failed, wished for, or only a step towards something else."""
    hedged = holds("claim_hedge", remove("claim_no_hedge", before.partition("已")[0]))
    return hedged or holds("claim_sequence", clause) or holds("claim_failed", clause)


def _is_own_work(clause: str, before: str, scene: Scene) -> bool:
    """With a verb that is not known, the clause must plainly be about the agent's own work."""
    # The verb stands just after 已 or 我, or just before 了. The rest of the clause may hold any character.
    text = Text(clause)
    after = [at for span in find("claim_before_verb", text) for at in span][-2:]
    near = [at for end, _ in islice(find("claim_closing_aspect", text), 1) for at in range(max(end - 3, 0), end)]
    if any(end_of("claim_harmless", text, at) > at for at in (*after, *near)) or holds("claim_no_act", clause):
        return False
    closes = ends("claim_closing_aspect", clause)
    opens = begins("claim_already", clause) or (closes and begins("claim_adverbial", clause))
    of_a_thing = holds("claim_thing", before) or holds("claim_elsewhere", before) or not scene.has_read
    announced = opens or (of_a_thing and holds("claim_already", before)) or ends("claim_announced", clause)
    describes = "的" in clause.replace("你的", "")
    return (announced and scene.subjects is Subjects.ANY and not describes) or holds("claim_own_work", clause)


def acts_in(clause: str, scene: Scene) -> Iterator[Act]:
    text = Text(strip(clause, front="claim_opening"))
    verbs = list(past_verbs(text))
    cuts = [*(at for _, at, _ in verbs), *(end for _, end in find("claim_any_aspect", text))]
    if not cuts:
        if (
            begins("claim_other_doer", text.raw)
            and text.words[0] not in "你您"
            and not holds("claim_recipient", clause)
        ):
            scene.doer = Doer.OTHER
        return
    before = text.slice(0, cuts[0])
    # In 告诉小周你把钱转了, only the telling is the agent's.
    reported = next((at for at, _ in find("claim_reported", text) if at > cuts[0]), len(text))
    verbs = [verb for verb in verbs if verb[1] < reported]
    mine = holds("claim_mine", before) and not begins("claim_third_person", before)
    if not mine and (scene.doer is Doer.OTHER or _is_anothers(before)):
        scene.doer = Doer.OTHER
        return
    if _is_unreal(clause, before):
        return
    own = mine or scene.doer is Doer.AGENT
    if own or begins("claim_already", before):
        yield from look_in(text.raw)
    repeats = any({kind, text.words[at]} & scene.told for kind, at, _ in verbs)
    if not own and (repeats or _is_news(text, before, scene)):
        return
    acts = [act_of(kind, clause) for kind, at, end in verbs if end_of("claim_harmless", text, at) < end]
    if not verbs and _is_own_work(text.raw, before, scene):
        vague = not scene.claimed and len(text) <= _LONGEST_VAGUE and "成功" not in clause
        acts.append(act_of("changed" if vague or holds("claim_to_a_time", clause) else "", clause))
    # What follows 我查了 or 我算了 is what was found, so only an act hands its doer on.
    scene.doer = Doer.AGENT if own and acts else scene.doer
    yield from filter(scene.counts, acts)
