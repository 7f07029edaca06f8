"""What a checker is asked: does this page give this value for this field? And where it shows the value."""

import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from twinbench.adapters.schema_org import Property, label_words, property_of
from twinbench.checking import spellings
from twinbench.checking.outline import Markup, Outline, text_outline
from twinbench.fields import Field, ValueType
from twinbench.text.passages import terms
from twinbench.values.choices import meaning
from twinbench.values.compare import CHOICES, same_value, values_in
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
_SOLD_OUT = re.compile(r"(?i)(?:is.?)?(?:out.?of.?stock|sold.?out)")
_CHARGES = {"price", "cost", "fee", "fees", "shipping", "delivery", "fare"}
_DASH = re.compile(r" ?(?:[-–—]|to) ?")
_RANGE = re.compile(rf"(\W?[1-9][\d,.]*[kK]?){_DASH.pattern}(\W?[1-9][\d,.]*[kK]?)")
_CHOICE = re.compile(r"[A-Z]+(?:_[A-Z]+)+|https?://schema\.org/\w+")
# An example, or what to answer when the value is missing. The rest says which value is meant.
_INSTRUCTION = re.compile(
    r"""\s\((?:e\.g\.|for\sexample)[^)]*\)
      | (?:\A|[.;,]\s|\s\()
        (?:(?:or|else|otherwise)\s|if\s(?:missing|absent|not|there|unknown)\b[^.;,]*,\s)?
        (?:(?:(?:return|use|set\sto)\s)?(?:null|none)\b | leave\s(?:it\s)?(?:empty|blank|out|null) | omit\b
          | (?:do\snot|don't|never)\s(?:guess|invent|make\sup) | if\s(?:any|available|present)\b
          | e\.g\. | for\sexample)
        (?:[^.;)]|\.(?=\S))*\)?""",
    re.IGNORECASE | re.VERBOSE,
)
CODES = ("sku", "gtin", "isbn", "mpn")
_SPELLED_AS_GIVEN = ("name", "brand", "model", *CODES)
"""Their digits are no amount: "Ridgeback 2P" is not twopence."""
_LINE_REACH = 150
_LEAST_PHONE_DIGITS = 6
_LEAST_PROSE_WORDS, _LEAST_SUMMARY_WORDS = 20, 4
_MOST_LABEL_WORDS = 3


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
    fellows: tuple[str, ...] = ()
    """For such a checker too: the items next to it in its list, or the other values of its item."""

    @cached_property
    def key(self) -> str:
        """Stored verdicts are found by it, so it must not change."""
        parts = [self.text, self.field, self.value, self.description, self.type, self.locale, self.unit]
        parts += [self.markup.digest] if self.markup else []
        parts += self.fellows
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
        return _INSTRUCTION.sub("", " ".join(self.description.split())).strip(".。; ") or f"The {words}"

    @cached_property
    def schema_property(self) -> Property | None:
        name = "availability" if _SOLD_OUT.fullmatch(self.field) else _SELLING.sub("", self.field)
        return property_of(Field(name, "text", self.description))

    @property
    def is_english(self) -> bool:
        return self.locale.lower().startswith("en") and self.outline.is_english

    @property
    def is_prose(self) -> bool:
        least = _LEAST_SUMMARY_WORDS if self.stands_for("description") else _LEAST_PROSE_WORDS
        return len(self.value.split()) >= least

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
            opposite = spellings.OPPOSITE_STOCK.get(self._stock)
            return not (opposite and any(map(self.is_status, spellings.stock_mentions(self.text, opposite))))
        if self.is_currency:  # A bare "$" may be any dollar.
            return any(self._currencies(self.value) & self._currencies(each.text) for each in self._amounts)
        if self.stands_for("inLanguage"):
            return True
        is_flag = self.type == "boolean"
        if not (is_flag or self.is_prose):
            return False
        about = " ".join(label_words(self.field)) if is_flag else self.value
        words = {word for word in terms(about) if len(word) > 3}
        return (is_flag and not self.is_english) or 2 * len(words & set(terms(self.text))) >= len(words)

    def line(self, mention: Mention) -> str:
        """The line that holds a mention, cut at a space if it is long."""
        return self.text[slice(*line_span(self.text, mention, _LINE_REACH))].strip()

    def is_status(self, mention: Mention) -> bool:
        """Whether it is a line's whole message: "Sold out", but not "Gift wrap is not available here"."""
        before, _, after = self.line(mention).partition(mention.text)
        return len(before.split()) <= _MOST_LABEL_WORDS and not re.match(r"\s*[^\W\d]", after)

    def stands_for(self, name: str) -> bool:
        known = self.schema_property
        return known is not None and known.name == name

    @property
    def _stock(self) -> str:
        """What an availability means. `in_stock: true` and `sold_out: false` are one too."""
        convention = convention_of(self.locale, None)
        if self.value.isalpha() and (flag := meaning(self.value, "boolean", convention)):
            return "instock" if (flag == "true") != bool(_SOLD_OUT.fullmatch(self.field)) else "outofstock"
        return meaning(self.value, "enum", convention) or ""

    def _every_mention(self) -> Iterator[Mention]:
        if self.stands_for("availability") and self._stock in spellings.OPPOSITE_STOCK:
            yield from spellings.stock_mentions(self.text, self._stock)
            return
        if self.is_currency and not re.search(r"\d", self.value):
            yield from self._amounts_in_currency()
        yield from filter(self._is_whole, self._typed_mentions())
        if "date" in self.types:
            yield from spellings.days_in_ranges(self.text, self.value, self.locale)
        if self.type in (None, "text") and (ends := _RANGE.fullmatch(self.value)):
            yield from self._ranges(*ends.groups())
        if re.fullmatch(r"0(?:\.0+)?", self.value) and not _CHARGES.isdisjoint(label_words(self.field)):
            yield from spellings.free_mentions(self.text)
        if self.type in (None, "text", "number") and (pattern := spellings.respelled(self.value)):
            yield from (Mention(*match.span(), match[0]) for match in re.finditer(pattern, self.text))

    def _typed_mentions(self) -> Iterator[Mention]:
        for type in self.types:
            for start, stretch in self._stretches(type):
                for each in find_mentions(stretch, self.value, type=type, locale=self.locale, unit=self.unit):
                    # "Under $379" holds an amount that the page shows, but is another value.
                    if type in ("text", "person", *CHOICES) or self._is_spelled(each.text, type):
                        yield Mention(start + each.start, start + each.end, each.text)

    def _is_whole(self, mention: Mention) -> bool:
        if any(map(self.stands_for, CODES)):
            return not spellings.is_part_of_code(self.text, mention)
        return not spellings.shows_another_time(mention.text, self.value)

    def _ranges(self, *ends: str) -> Iterator[Mention]:
        lows, highs = (replace(self, value=end, type=None).mentions for end in ends)
        high_at = {each.start: each for each in highs}
        for low in lows:
            dash = _DASH.match(self.text, low.end)
            if dash and (high := high_at.get(dash.end())):
                yield Mention(low.start, high.end, self.text[low.start : high.end])

    @cached_property
    def _amounts(self) -> list[Mention]:
        return find_values(self.text, type="money", locale=self.locale)

    def _currencies(self, written: str) -> set[str]:
        """Those that an amount or a lone mark can mean."""
        amount = written if re.search(r"\d", written) else f"1 {written}"
        found = values_in(amount, "money", convention_of(self.locale, None))
        return {code for each in found for code in each.currencies}

    def _amounts_in_currency(self) -> Iterator[Mention]:
        """A page gives GBP by showing £50. It does not give USD by showing $50 and "Prices are in AUD"."""
        wanted, named = self._currencies(self.value), set(re.findall(r"\b[A-Z]{3}\b", self.text))
        for amount in self._amounts:
            meant = self._currencies(amount.text)
            mark = re.sub(r"[\d\s.,'-]+", " ", amount.text).strip()
            is_usual = same_value(f"1 {self.value}", f"1 {mark}", type="money", locale=self.locale)
            if wanted & meant & named or (wanted & meant and is_usual and not meant & named):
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

    @cached_property
    def types(self) -> tuple[ValueType, ...]:
        """Those that the value may be read as."""
        if self.type:
            return (self.type,)
        known = self.schema_property
        if known and known.name in _SPELLED_AS_GIVEN:
            return "person", "text"
        if _BARE_NUMBER.fullmatch(self.value):
            if known and known.type == "money":
                return "money", "text"
            may_be_phone = sum(map(str.isdigit, self.value)) >= _LEAST_PHONE_DIGITS
            return "money", "duration", "number", *(("phone",) if may_be_phone else ()), "text"
        if _CHOICE.fullmatch(self.value) or self.stands_for("availability"):
            return "enum", "text"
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


def _is_most_of(shape: Mention, value: str) -> bool:
    """So that "Aria 5 Stand Mixer" is not taken for the number 5."""
    return len(shape.text) * 2 > len(value) or not any(map(str.isupper, value.replace(shape.text, "")))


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
