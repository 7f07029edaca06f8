"""Amounts of money, with the currency and the period where they are stated."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple

from babel import Locale
from babel.core import get_global

from twinbench.values.numerals import is_inside_word, is_negative, numerals
from twinbench.values.reading import Convention, Found, any_of, fold

# Marks that CLDR's English symbols lack, or that several currencies share. The first is the usual one.
_MARKS = {
    "$, dollar, dollars, ドル": "USD CAD AUD NZD SGD HKD MXN TWD ARS CLP COP",
    "us$, us $, $us, us dollar, us dollars, u.s. dollars, us-dollar, 米ドル": "USD",
    "c$, can$, cdn$, ca $": "CAD",
    "au$, au $": "AUD",
    "s$": "SGD",
    "euro, euros, ユーロ": "EUR",
    "pound, pounds, pfund, sterling, pounds sterling, ポンド": "GBP",
    "¥": "JPY CNY",
    "円, yen, jp¥": "JPY",
    "元, yuan, rmb": "CNY",
    "fr., sfr, franken, francs": "CHF",
    "kr, kr., kronor, kroner": "SEK NOK DKK ISK",
    "rs, rs., rupee, rupees": "INR PKR LKR NPR",
    "zł, zloty": "PLN",
    "kc": "CZK",
    "₽, руб, руб., rubles": "RUB",
    "₺": "TRY",
    "₴, грн": "UAH",
    "฿, baht": "THB",
    "원": "KRW",
    "pesos": "MXN ARS CLP COP PHP",
    "₿, btc": "BTC",
}
_CENTS = re.compile(r"\s?(?:¢|(?:cents?|ct|pence)(?![a-z]))|p(?![a-z])")
_PERIODS = {
    name: re.compile(
        rf"(?:(?:/|\b(?:per|an?|each|every|pro|im|je)\s)\s?(?:{nouns})|\b(?:{adverbs}))(?![a-z])|{japanese}"
    )
    for name, nouns, adverbs, japanese in [
        ("hour", "hour|hr|h|stunde|std", "hourly|stundlich|stundenlohn", "時給|/\\s?時"),
        ("day", "day|d|tag", "daily|taglich", "日給|日額|/\\s?日"),
        ("week", "week|wk|woche", "weekly|wochentlich|pw", "週給|/\\s?週"),
        ("fortnight", "fortnight", "biweekly|fortnightly", "隔週"),
        ("month", "month|mo|mth|monat", "monthly|monatlich|mtl|pcm", "月[給額収]|毎月|/\\s?月"),
        ("quarter", "quarter|quartal", "quarterly|vierteljahrlich", "四半期"),
        (
            "year",
            "year|yr|y|annum|jahr",
            r"yearly|annual|annually|jahrlich|p\.\s?a|pa",
            "年[収俸額間]|/\\s?年",
        ),
    ]
}
_NEAR_PERIOD = re.compile(r"[\s(]{0,2}(?:(?:gross|net|brutto|netto|base)\s?)?")
_WHOLE_AMOUNT = re.compile(r"[,.]--?(?!\d)")
_SHORT_SCALE = re.compile(r"([mb])(?![a-z])")
_FREE = re.compile(r"(?:free(?: of charge)?|kostenlos|kostenfrei|gratis|無料)[.!]?")
_LOOK_BACK = 12


class Money(NamedTuple):
    amount: Decimal
    currencies: tuple[str, ...] = ()
    """Those that its mark can mean; none for a bare number."""
    period: str | None = None


class _Marks(NamedTuple):
    currencies: dict[str, tuple[str, ...]]
    before: re.Pattern[str]
    after: re.Pattern[str]


@cache
def _marks() -> _Marks:
    english = Locale("en")
    codes = {
        code for codes in get_global("territory_currencies").values() for code, _, end, _ in codes if not end
    }
    currencies: dict[str, tuple[str, ...]] = {}
    for code in sorted(codes):
        names = english._data["currency_names_plural"].get(code, {}).values()
        currencies |= {
            fold(mark): (code,) for mark in (code, english.currency_symbols.get(code, code), *names)
        }
    for marks, meanings in _MARKS.items():
        currencies |= dict.fromkeys(marks.split(", "), tuple(meanings.split()))
    short = any_of(mark for mark in currencies if len(mark) < 7)
    return _Marks(
        currencies,
        before=re.compile(rf"(?:(?<![a-z])|(?![a-z]))(?=\D)({short})\s{{0,2}}\Z"),
        after=re.compile(rf"[\s(]{{0,2}}({any_of(currencies)})(?!(?<=[a-z])[a-z])"),
    )


def find(text: str, convention: Convention) -> Iterator[Found[Money]]:
    folded = fold(text)
    if _FREE.fullmatch(folded):
        yield Found(0, len(text), Money(Decimal(0)), evident=False)
    previous_end = 0
    for numeral in numerals(folded, convention):
        if found := _money_at(numeral, text, folded, previous_end, convention):
            previous_end = found.end
            yield found


def _money_at(
    numeral: Found[Decimal], text: str, folded: str, earliest: int, convention: Convention
) -> Found[Money] | None:
    amount, end = numeral.value, numeral.end
    start, before = _marks_before(text, folded, numeral.start, earliest)
    if (
        before
        and convention.decimal_mark == ","
        and re.fullmatch(r"[1-9]\d*,\d{3}", folded[numeral.start : end])
    ):
        amount *= 1000  # "€1,299" is English notation, whatever the page's.
    if dash := _WHOLE_AMOUNT.match(folded, end):
        end = dash.end()
    elif scale := _SHORT_SCALE.match(folded, end):
        amount, end = amount * 10 ** (6 if scale[1] == "m" else 9), scale.end()
    cents = None if before else _CENTS.match(folded, end)
    if cents:
        amount, end = amount / 100, cents.end()
    end, after = _marks_after(text, folded, end, bool(before))
    marks = before + after
    if not (marks or cents) and (not numeral.evident or is_inside_word(folded, start, end)):
        return None
    if folded[end : end + 2].lstrip().startswith("%"):
        return None
    if is_negative(folded, start):
        start, amount = start - 1, -amount
    elif before and folded[numeral.start - 1] == "-":
        amount = -amount
    shared = tuple(code for code in marks[0] if all(code in mark for mark in marks)) if marks else ()
    currencies = shared or (("contradictory",) if marks else ())
    evident = bool(marks or cents or re.search(r"[.,]\d\d\Z", folded[start:end]))
    return Found(start, end, Money(amount, currencies, _period_near(folded, start, end)), evident)


def _marks_before(text: str, folded: str, start: int, earliest: int) -> tuple[int, list[tuple[str, ...]]]:
    """Up to two marks, as in `USD $379`, and where they start."""
    marks = []
    end = start - 1 if folded[max(start - 2, 0) : start] in ("$-", "€-", "£-", "¥-") else start
    for _ in range(2):
        match = _marks().before.search(folded, max(end - _LOOK_BACK, earliest), end)
        if not (match and (currencies := _currencies(text, match))):
            break
        marks.append(currencies)
        start = end = match.start()
    return start, marks


def _marks_after(text: str, folded: str, end: int, marked: bool) -> tuple[int, list[tuple[str, ...]]]:
    marks: list[tuple[str, ...]] = []
    for _ in range(2):
        match = _marks().after.match(folded, end)
        if not (match and (currencies := _currencies(text, match))):
            break
        # In "2 $379" and "€379 € 493", the mark belongs to the next amount.
        following = folded[match.end() : match.end() + 2]
        leads_next = following.lstrip()[:1].isdigit() if marked or marks else following[:1].isdigit()
        if leads_next and (marked or marks or match.start(1) > end):
            break
        marks.append(currencies)
        end = match.end() + ("(" in match[0] and following[:1] == ")")
    return end, marks


def _currencies(text: str, mark: re.Match[str]) -> tuple[str, ...]:
    spelling = re.sub(r"\s", " ", mark[1])
    is_word = spelling in ("all", "top", "try", "cup", "pen", "mad", "gel", "bob", "sos", "mop", "ron", "rub")
    return (
        () if is_word and not text[mark.start(1) : mark.end(1)].isupper() else _marks().currencies[spelling]
    )


def _period_near(folded: str, start: int, end: int) -> str | None:
    return _period(folded[max(start - 12, 0) : start], folded[end : end + 24])


@lru_cache(maxsize=4096)
def _period(before: str, after: str) -> str | None:
    gap = _NEAR_PERIOD.match(after)
    for name, pattern in _PERIODS.items():
        if pattern.match(after, gap.end() if gap else 0):
            return name
    label = before.rstrip(" :\xa0")
    for name, pattern in _PERIODS.items():
        if (match := pattern.search(label)) and match.end() == len(label) and "/" not in match[0]:
            return name
    return None


@lru_cache(maxsize=1024)
def _field_unit(convention: Convention) -> Money:
    """What a bare 1 means in a field whose unit is `USD`, `EUR per month`, `year` or `cents`."""
    one = next(find(f"1 {convention.unit}", convention), None)
    period = _period("", f"per {convention.unit}")
    money = one.value if one else Money(Decimal(1))
    return money._replace(period=money.period or period)


def equal(answer: Money, shown: Money, convention: Convention) -> bool:
    unit = _field_unit(convention)
    amounts = {money.amount * (1 if money.currencies else unit.amount) for money in (answer, shown)}
    periods = {answer.period or unit.period, shown.period or unit.period} - {None}
    if len(amounts) > 1 or len(periods) > 1:
        return False
    given, true = answer.currencies or unit.currencies, shown.currencies or unit.currencies
    if not (given and true):
        return "contradictory" not in given
    local = [
        code
        for code, _, end, _ in get_global("territory_currencies").get(convention.territory, ())
        if not end
    ]
    return next((code for code in (*unit.currencies, *local) if code in true), true[0]) in given
