"""What a checker is asked: does this page give this value for this field? And where it shows the value."""

import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from twinbench.adapters.schema_org import Property, label_words, property_of
from twinbench.checking.outline import Markup, Outline, text_outline
from twinbench.fields import Field, ValueType
from twinbench.text.passages import terms
from twinbench.values.choices import meaning
from twinbench.values.compare import CHOICES, same_value
from twinbench.values.convention import convention_of, fold
from twinbench.values.json_values import statements
from twinbench.values.mentions import Mention, find_mentions, find_values

_BARE_NUMBER = re.compile(r"[-+]?\d[\d,.]*")
_WITH_CENTS = re.compile(r"([1-9]\d*)[.,]\d\d?")
# A number comes last, since "$5" and "5 minutes" also read as one.
_SHAPED: tuple[ValueType, ...] = ("email", "url", "money", "date", "duration", "phone", "number")
# Words that leave a price the ordinary one: `final_price`, `price_usd`.
_SELLING = re.compile(
    r"(?i)(?:selling|final|discounted|actual|special|our)(?=.?price)|(?<=price).?(?:usd|eur|gbp)$"
)
_AVAILABILITY = {"true": "InStock", "false": "OutOfStock"}
_OPPOSITES = {"instock": "OutOfStock", "outofstock": "InStock"}
_LINE_REACH = 150
_LEAST_PHONE_DIGITS = 6
_LEAST_PROSE_WORDS = 20


@dataclass(frozen=True)
class Claim:
    """It says nothing of the truth, the decoy or the twin."""

    text: str
    """The page, stripped to text."""
    field: str
    value: str
    description: str = ""
    type: ValueType | None = None
    """None if nobody said; the value's own shape then decides which spellings are the same."""
    locale: str = "en_US"
    unit: str | None = None
    markup: Markup | None = None
    """Only for a checker that `reads_markup`, and a page that came as HTML."""

    @cached_property
    def key(self) -> str:
        """Stored verdicts are found by it, so it must not change."""
        parts = [self.text, self.field, self.value, self.description, self.type, self.locale, self.unit]
        parts += [self.markup.digest] if self.markup else []
        return hashlib.sha256("\0".join(map(str, parts)).encode(errors="replace")).hexdigest()[:24]

    @cached_property
    def without_markup(self) -> "Claim":
        return replace(self, markup=None) if self.markup else self

    @property
    def outline(self) -> Outline:
        return self.markup.outline if self.markup else text_outline(self.text)

    @property
    def subject(self) -> str:
        """The description, or else the field's name in words: "The prep time"."""
        words = re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", " ", self.field).strip().lower()
        return " ".join(self.description.split()).rstrip(".。") or f"The {words}"

    @property
    def schema_property(self) -> Property | None:
        return property_of(Field(_SELLING.sub("", self.field), "text", self.description))

    @property
    def is_prose(self) -> bool:
        return len(self.value.split()) >= _LEAST_PROSE_WORDS

    @property
    def is_currency(self) -> bool:
        return "currency" in label_words(self.field) or self.stands_for("priceCurrency")

    @cached_property
    def mentions(self) -> list[Mention]:
        """Where the page shows the value, in any spelling. Those beside the subject's words come first."""
        found: list[Mention] = []
        # Several types may find one place: "$45" and "45". The longest says most.
        for mention in sorted(self._every_mention(), key=lambda each: (each.start, -each.end)):
            if not found or mention.start >= found[-1].end:
                found.append(mention)
        if len(found) < 2:
            return found
        words = {word for word in terms(f"{self.field.replace('_', ' ')} {self.subject}") if len(word) > 3}
        return sorted(found, key=lambda each: -len(words.intersection(terms(self.line(each)))))

    @property
    def may_be_reworded(self) -> bool:
        """A yes or no, or a summary, about something that the page speaks of. No search can refute those."""
        if self.stands_for("availability"):
            opposite = _OPPOSITES.get(meaning(self._stock, "enum", convention_of(self.locale, None)) or "")
            return not (opposite and find_mentions(self.text, opposite, type="enum"))
        is_flag = self.type == "boolean"
        if not (is_flag or self.is_prose):
            return False
        about = " ".join(label_words(self.field)) if is_flag else self.value
        words = {word for word in terms(about) if len(word) > 3}
        return (is_flag and not self.outline.is_english) or 2 * len(
            words.intersection(terms(self.text))
        ) >= len(words)

    def line(self, mention: Mention) -> str:
        """The line that holds a mention, cut at a space if it is long."""
        return self.text[slice(*line_span(self.text, mention, _LINE_REACH))].strip()

    def stands_for(self, name: str) -> bool:
        known = self.schema_property
        return known is not None and known.name == name

    @property
    def _stock(self) -> str:
        """`in_stock: true` is an availability too."""
        return _AVAILABILITY.get(self.value.lower(), self.value)

    def _every_mention(self) -> Iterator[Mention]:
        if self.is_currency and not re.search(r"\d", self.value):
            yield from self._amounts_in_currency()
        if self.stands_for("availability"):
            yield from find_mentions(self.text, self._stock, type="enum", locale=self.locale)
        for type in self._types():
            for start, stretch in self._stretches(type):
                for each in find_mentions(stretch, self.value, type=type, locale=self.locale, unit=self.unit):
                    # "Under $379" holds an amount that the page shows, but is another value.
                    if type in ("text", "person", *CHOICES) or self._is_spelled(each.text, type):
                        yield Mention(start + each.start, start + each.end, each.text)
        if self.type in (None, "text") and (pattern := _respelled(self.value)):
            yield from (Mention(*match.span(), match[0]) for match in re.finditer(pattern, self.text))

    def _amounts_in_currency(self) -> Iterator[Mention]:
        """A page gives GBP by showing £50."""
        for amount in find_values(self.text, type="money", locale=self.locale):
            mark = re.sub(r"[\d\s.,'-]+", " ", amount.text).strip()
            one = f"1 {self.value}"
            has_marks = all(
                [each.text for each in find_values(text, type="money")] == [text]
                for text in (one, f"1 {mark}")
            )
            if has_marks and same_value(one, f"1 {mark}", type="money", locale=self.locale):
                yield amount

    def _stretches(self, type: ValueType) -> Iterator[tuple[int, str]]:
        """The parts of the text that can hold the value, with their places. Reading numbers is slow."""
        cents = _WITH_CENTS.fullmatch(self.value)
        if not (cents and type in ("money", "number")) or self.unit or len(cents[1]) < 2:
            yield 0, self.text
            return
        # However 379.50 is spelled, its line has a 3, a 7 and a 9, with at most marks and zeros between.
        digits = r"[^1-9\n]{0,9}".join(cents[1].replace("0", ""))
        end = 0
        for match in re.finditer(digits, fold(self.text)):
            if match.start() >= end:
                start = self.text.rfind("\n", 0, match.start()) + 1
                end = self.text.find("\n", start) % (len(self.text) + 1)
                yield start, self.text[start:end]

    def _types(self) -> tuple[ValueType, ...]:
        if self.type:
            return (self.type,)
        if _BARE_NUMBER.fullmatch(self.value):
            known = self.schema_property
            if known and known.type == "money":
                return "money", "text"
            may_be_phone = sum(map(str.isdigit, self.value)) >= _LEAST_PHONE_DIGITS
            return "money", "duration", "number", *(("phone",) if may_be_phone else ()), "text"
        if not re.search(r"[\d@./]", self.value):
            return ("person", "text")
        for type in _SHAPED:
            shapes = find_values(self.value, type=type, locale=self.locale, unit=self.unit)
            if (
                len(shapes) == 1
                and self._is_spelled(shapes[0].text, type)
                and _is_most_of(shapes[0], self.value)
            ):
                return type, "text"
        return "person", "text"

    def _is_spelled(self, shown: str, type: ValueType) -> bool:
        return (shown in self.value and self.value in self.text) or same_value(
            self.value, shown, type=type, locale=self.locale, unit=self.unit
        )


def _respelled(value: str) -> str | None:
    """A pattern for two things that have no type, and that extractors tidy: 19:30, and 9781402894626."""
    if clock := re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)(?::00)?", value):
        hour, minutes = int(clock[1]), f"(?:[:.]{clock[2]})" + "?" * (clock[2] == "00")
        return rf"(?i)(?<![\d:.]){(hour - 1) % 12 + 1}{minutes} ?{'ap'[hour // 12]}\.?m\b"
    if re.fullmatch(r"\d{10,}", value):
        return rf"(?<![\d-]){'[ -]?'.join(value)}(?!-?\d)"
    return None


def _is_most_of(shape: Mention, value: str) -> bool:
    """So that "Aria 5 Stand Mixer" is not taken for the number 5."""
    return len(shape.text) * 2 > len(value) or not re.search("[A-Z]", value.replace(shape.text, ""))


def line_span(text: str, mention: Mention, reach: int) -> tuple[int, int]:
    """The mention's line, or as many of its words as lie within `reach` characters either side."""
    earliest, latest = max(mention.start - reach, 0), mention.end + reach
    start, end = text.rfind("\n", earliest, mention.start) + 1, text.find("\n", mention.end, latest)
    if not start and earliest:
        start = text.find(" ", earliest, mention.start) + 1 or earliest
    if end < 0:
        space = text.rfind(" ", mention.end, latest)
        end = len(text) if latest >= len(text) else latest if space < 0 else space
    return start, end


def spelled(value: object, type: ValueType | None) -> str:
    """A JSON value as the text of a claim. Empty for a null."""
    said = [one for one in statements(value, type or "number") if one is not None]
    return ", ".join(one if isinstance(one, str) else json.dumps(one, default=str) for one in said)
