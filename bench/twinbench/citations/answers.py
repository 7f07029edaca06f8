"""A cited answer, and what is known about it. None always means "not judged"."""

from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import urlsplit

Stance = Literal["pro", "con", "neutral"]
SourceList = Literal["shown", "retrieved", "cited"]


@dataclass
class Source:
    label: str
    """What its markers call it: "3" for `[3]`, "who" for `[^who]`."""
    url: str = ""
    title: str = ""
    text: str | None = None
    unreadable: str | None = None
    """Why its text cannot be had."""
    alias: str | None = None
    """The name of a footnote that has its URL."""


@dataclass
class Statement:
    text: str
    """As the answer has it, markers included."""
    claim: str
    """As a judge reads it."""
    cites: frozenset[int] = frozenset()
    """Places in the source list, from 1."""
    dangling: tuple[str, ...] = ()
    """Markers and links that name no listed source."""
    heading: bool = False
    """A heading, a table's header or a rule: kept so that no text is lost, but not judged or counted."""
    relevant: bool | None = None
    stance: Stance | None = None
    support: dict[int, bool] = field(default_factory=dict)
    """Whether each source fully supports it. A source that was not judged has no entry."""

    @property
    def supported_by(self) -> frozenset[int]:
        return frozenset(number for number, supports in self.support.items() if supports)


@dataclass
class CitedAnswer:
    system: str
    question: str
    debate: bool
    statements: list[Statement]
    sources: list[Source]
    source_list: SourceList = "shown"
    confidence: int | None = None
    relevance_assumed: bool = False
    """True if its judge cannot tell filler from content, so that every statement was taken as relevant."""

    @property
    def sentences(self) -> list[Statement]:
        return [statement for statement in self.statements if not statement.heading]

    @property
    def relevant(self) -> list[Statement]:
        return [statement for statement in self.sentences if statement.relevant]

    @property
    def readable(self) -> frozenset[int]:
        return frozenset(number for number, source in enumerate(self.sources, 1) if not source.unreadable)


def page_address(url: str) -> str:
    """A URL without the parts that do not change the page: its fragment and its tracking parameters."""
    try:
        parts = urlsplit(url.strip())
    except ValueError:
        return url
    query = "&".join(pair for pair in parts.query.split("&") if not pair.startswith("utm_"))
    path = parts.path or ("/" if parts.netloc else "")
    return parts._replace(netloc=parts.netloc.lower(), path=path, query=query, fragment="").geturl()
