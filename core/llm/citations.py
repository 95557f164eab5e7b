"""The links in an answer that rests on the web or on a picture."""

import re
from collections.abc import Iterable, Sequence
from html import unescape

from core.tools import BaseContext, Result

_LINK = re.compile(r"""(?:https?://|www\.)[^\s<>"“”，。；！？、（）\[\]]+""", re.IGNORECASE)
_LABELLED = re.compile(r"!?\[([^\[\]]*)\]\(((?:[^()]|\([^()]*\))*)\)")
_CLOSING = ".,;:!?)'*_`/\\"
_MOST_LISTED = 3


def without_composed_links(ctx: BaseContext, text: str, shown: Iterable[str]) -> str:
    """Keep only the links that the model was shown. One that it composed could carry data out when it is opened."""
    known = {link.rstrip(_CLOSING) for each in shown for link in _LINK.findall(each.replace("\\n", " "))}

    def is_known(link: str) -> bool:
        return link.rstrip(_CLOSING) in known or unescape(link).rstrip(_CLOSING) in known

    text = _LABELLED.sub(lambda link: link[0] if is_known(link[2]) else link[1], text)
    return _LINK.sub(lambda link: link[0] if is_known(link[0]) else ctx.t("sources.removed"), text)


def with_sources(ctx: BaseContext, text: str, results: Sequence[Result]) -> str:
    """List the pages behind an answer that links none of them. Those that were read count before search hits."""
    if any(link in text for each in results for link in each.sources):
        return text
    read = [each.sources[0] for each in results if len(each.sources) == 1]
    links = list(dict.fromkeys(read or [link for each in results for link in each.sources]))[:_MOST_LISTED]
    return "\n".join([text, "", ctx.t("sources.heading"), *(f"- <{link}>" for link in links)]) if links else text
