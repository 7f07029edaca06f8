"""A cited answer, and what is known about it. None always means "not judged"."""

from dataclasses import dataclass, field
from functools import lru_cache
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
    aliases: tuple[str, ...] = ()
    """The labels under which the answer's own text lists its URL."""


@dataclass(frozen=True)
class Reading:
    """What a judge made of one statement and one source."""

    supports: bool | None
    said: str
    """Its score or its words."""
    passage: str = ""
    """The text that it read."""
    score: float = 0
    """Of several readings with one verdict, the highest is kept."""
    is_long: bool = False
    """True if the passage was not chosen for this statement, so that only an excerpt may be shown."""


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
    readings: dict[int, Reading] = field(default_factory=dict)
    """The grounds for each verdict that came from a judge."""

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
    citations_unread: bool = False
    """True if it has sources but no citation of them was recognised, so what it cites is unknown."""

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


@lru_cache(maxsize=4096)
def page_key(url: str) -> str:
    """The same for any two spellings of a link that a reader would take for one page."""
    return page_address(url).partition("://")[2].removeprefix("www.").rstrip("/")
