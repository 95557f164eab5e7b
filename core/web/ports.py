"""What core needs of a search service, and how a public service fails."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from core import locale


class Fault(StrEnum):
    UNREACHABLE = "unreachable"
    SLOW = "slow"
    BUSY = "busy"
    WRONG_KEY = "wrong_key"
    NO_CREDIT = "no_credit"
    NO_JSON = "no_json"
    """SearXNG has its JSON format turned off."""
    WITHHELD = "withheld"
    """No results came, and the engines may have refused to answer."""
    BAD_ANSWER = "bad_answer"


class ServiceFailed(Exception):
    def __init__(self, fault: Fault, service: str) -> None:
        super().__init__(fault, service)
        self.fault, self.service = fault, service

    def sentence(self, language: str = locale.DEFAULT) -> str:
        return locale.say(language, f"web.{self.fault}", service=self.service)


@dataclass(frozen=True)
class WebHit:
    title: str
    url: str
    snippet: str


class WebSearch(Protocol):
    """It is provided only once the owner has chosen a service."""

    async def search(self, query: str, count: int) -> list[WebHit]:
        """The first `count` hits, or all that there are. Raises `ServiceFailed`."""
