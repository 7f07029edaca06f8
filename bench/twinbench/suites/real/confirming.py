"""Keeps, of the values that structured data or a user's record gives, those that the page's text shows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import filterfalse, islice

from twinbench.fields import Field
from twinbench.suites.real.markup import Span
from twinbench.suites.real.removal import spellings_of
from twinbench.suites.real.saved_pages import SavedPage
from twinbench.suites.real.soundness import amounts_in, is_plain_statement
from twinbench.suites.real.target import Target, is_stock, labelled_values, property_name
from twinbench.values.compare import same_value
from twinbench.values.mentions import find_values

LONGEST_LABEL = 500

_MACHINE_NUMBER = re.compile(r"\d{1,15}(?:\.\d+)?")
# A template that a shop failed to fill in shows in its text and in its data alike.
_UNFILLED = re.compile(r"\$\{?[a-z][\w.]*\}?|.*\{\{.*|null|undefined|none|n/a|-", re.IGNORECASE)
_SET_AS_AMOUNT = re.compile(r"\d[.,]\d{2,3}\Z")
_SAID_TO_BE_ANOTHER = re.compile(
    r"\b(?:was|rrp|msrp|list price|previously|uvp|statt|antes|avant|prima|pvpr?)\b[^\d\n|]{0,12}\Z"
    r"|\b(?:over|above|spend|save|shipping|delivery|über|versand\w*|dès|superior(?:es|i)? a):? \Z",
    re.IGNORECASE,
)
_OTHER_ITEMS = re.compile(
    r"^(?:(?:related|similar|recommended)(?: \w+)?|you (?:may|might) (?:also )?like"
    r"|.{0,40}also (?:bought|viewed)|ähnliche \w+|kunden kauften auch|vous aimerez aussi"
    r"|\w+ (?:similaires|relacionados|correlati))\W{0,3}$",
    re.IGNORECASE | re.MULTILINE,
)
_MARKED_AS_FORMER = re.compile(
    r"(?<![a-z])(?:old|was|previous|prev|original|former|compare|list|before|rrp|msrp|uvp)[\W_]{0,2}(?:at.?)?pri[cx]"
    r"|pri[cx]e?[\W_]{0,2}(?:old|was|previous|prev|original|former|compare|before|rrp)(?![a-z])|\bbarr[eé]d?\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Truth:
    field: Field
    value: str
    doubt: str = ""
    """Why another value may be as right."""
    decoy: str | None = None


def confirmed(field: Field, candidates: Sequence[str], page: SavedPage, locale: str) -> list[Truth]:
    """One truth for each different value that is shown. Unless the field is a list, two are a doubt."""
    shown: dict[str, Target] = {}
    for candidate in filterfalse(_UNFILLED.fullmatch, dict.fromkeys(candidates)):
        for value in _readings(field, candidate, page, locale):
            target = Target.shown_for(field, value, locale)
            if any(other.equals(target.value) for other in shown.values()):
                break
            if len(value) <= LONGEST_LABEL and target.is_valid and is_current(target, page):
                shown[value] = target
                break
    if field.type == "money":
        shown = dict(sorted(shown.items(), key=lambda entry: entry[1].parsed.amount))
    if len(shown) > 1 and "[]" not in field.name:
        return [Truth(field, next(iter(shown)), f"the page gives it as {' and as '.join(islice(shown, 3))}")]
    return [Truth(field, value, _rival(target, page)) for value, target in shown.items()]


def _readings(field: Field, written: str, page: SavedPage, locale: str) -> Iterator[str]:
    """The values that it may stand for, the likeliest first, as the truth will be written."""
    if field.type == "money":
        yield from _amounts(field, written, locale)
    elif field.type == "date" and re.match(r"\d{4}-\d\d-\d\d[T ]", written):
        yield written[:10]
    elif field.type == "boolean":
        meanings = {"true": "InStock", "false": "OutOfStock"} if is_stock(field) else {}
        for flag in ("true", "false"):
            if same_value(written, flag, type="boolean") or same_value(
                written, meanings.get(flag, flag), type="enum"
            ):
                yield flag
    elif field.type == "enum":
        options = field.options or [written.rpartition("/")[2]]
        yield from (option for option in options if same_value(written, option, type="enum", options=options))
    else:
        # Microdata takes in a label along with the value.
        is_labelled = property_name(field) in ("brand", "sku", "gtin", "mpn", "author")
        target = Target(field, written.rpartition(": ")[2] if is_labelled else written, locale)
        yield target.value
        if target.is_code:  # The page may print it in other groups.
            text = page.parsed.text
            yield from (text[slice(*span)] for span in islice(spellings_of(target).matches(text), 1))


def _amounts(field: Field, written: str, locale: str) -> Iterator[str]:
    """schema.org has a decimal point in any locale, but some shops write 1.299 for a thousand even there."""
    amounts = [Decimal(written)] if _MACHINE_NUMBER.fullmatch(written) else []
    if (as_prose := Target(field, written, locale)).is_valid:
        amounts.append(as_prose.parsed.amount)
    for amount in amounts:
        if amount > 0:
            yield f"{amount:.0f}" if amount % 1 == 0 else f"{amount:.2f}"


def statements_in(text: str, target: Target) -> list[Span]:
    """Where a page's text states the value as that of today: not struck out, nor after "Was" or "Save"."""
    return [
        span
        for span in target.mentions(text)
        if is_plain_statement(text, *span, target)
        or target.type == "number"
        or _SET_AS_AMOUNT.search(text, *span)
        if not text.count("~~", text.rfind("\n", 0, span.start) + 1, span.start) % 2
        if target.type != "money" or not _SAID_TO_BE_ANOTHER.search(text, max(0, span.start - 30), span.start)
    ]


def is_current(target: Target, page: SavedPage) -> bool:
    text = page.parsed.text
    if not (statements := statements_in(text, target)):
        return False
    if target.value.isdecimal() and not target.is_code and property_name(target.field) == "sku":
        # So few digits may as well be a year or a count.
        return labelled_values(text, target.field).count(target.value) == len(statements)
    if target.type != "money":
        return True
    if _is_of_another_item(statements[0], target, page):
        return False
    # A style sheet in another file may strike it out, which only its class tells.
    markup = page.markup
    spans = spellings_of(target).in_text(markup)
    owners = (islice(markup.element_at(span.end - 1).lineage(), 3) for span in spans)
    return any(not any(_MARKED_AS_FORMER.search(markup.start_tag(one)) for one in each) for each in owners)


def _is_of_another_item(first: Span, target: Target, page: SavedPage) -> bool:
    """Stale data may match a related product's price, while the item itself shows another."""
    text, headings = page.parsed.text, page.parsed.main_headings
    start = text.find(f"\n{headings[0]}\n") + 1 if headings else 0
    others = _OTHER_ITEMS.search(text, start, first.start)
    return bool(others and any(amounts_in(text[start : others.start()], target)))


def _rival(target: Target, page: SavedPage) -> str:
    """Another value that an honest reader may give."""
    if property_name(target.field) == "name":
        headings = [heading for heading in page.parsed.main_headings if target.mentions(heading)]
        if headings and not any(map(target.equals, headings)):
            return "the page's heading gives a longer name"
    if not is_stock(target.field):
        return ""
    # A shop that says both "In stock" and "Sold out" has variants, or shows other products.
    found = find_values(page.parsed.text, type="enum", options=("InStock", "OutOfStock", "PreOrder"))
    rival = next((one.text for one in found if not target.equals(one.text)), None)
    return f'the page also says "{rival}"' if rival else ""
