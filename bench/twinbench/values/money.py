"""Amounts of money, with the currency and the period where they are stated."""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple

from babel.core import get_global
from babel.numbers import get_currency_name, get_currency_symbol

from twinbench.values.attached import is_scale, word_after
from twinbench.values.cldr import currencies_in, currency_words
from twinbench.values.convention import Convention, ValueMatch, any_of, fold
from twinbench.values.numerals import is_inside_word, is_negative, numerals, scale_at
from twinbench.values.units import COUNTED, IN_OUR_TABLES, UNITS, unit_at

# Marks that CLDR's English symbols lack, or that several currencies share. The first is the usual one.
_MARKS = {
    "$, dollar, dollars, ドル": "USD CAD AUD NZD SGD HKD MXN TWD ARS CLP COP",
    "us$, us $, $us, us dollar, us dollars, u.s. dollars, us-dollar, 米ドル": "USD",
    "c$, can$, cdn$, ca $, canadian": "CAD",
    "au$, au $, australian": "AUD",
    "s$": "SGD",
    "euro, euros, ユーロ": "EUR",
    "pound, pounds, pfund, sterling, pounds sterling, ポンド": "GBP",
    "¥": "JPY CNY",
    "円, yen, jp¥": "JPY",
    "元": "CNY TWD",
    "yuan, rmb": "CNY",
    "fr., sfr, sfr., franken, franc, francs": "CHF",
    "kr, kr., kronor, kroner": "SEK NOK DKK ISK",
    "rs, rs., rupee, rupees": "INR PKR LKR NPR",
    "zł, zloty": "PLN",
    "kc, kč": "CZK",
    "lei": "RON",
    "лв": "BGN",
    "₽, руб, руб., rubles": "RUB",
    "₺, tl": "TRY",
    "₴, грн": "UAH",
    "฿, baht, บาท": "THB",
    "원": "KRW",
    "pesos": "MXN ARS CLP COP PHP",
    "₿, btc, bitcoin": "BTC",
    "dm": "DEM",
}
_CENTS = re.compile(r"\s?(?:¢|(?:cents?|ct|pence)(?![a-z]))|p(?![a-z])")
_PERIODS = [
    ("hour", "hour|hr|h|stunde|std|時", "hourly|stundlich|stundenlohn|時給"),
    ("day", "day|d|tag|日", "daily|taglich|日給|日額"),
    ("week", "week|wk|woche|週", "weekly|wochentlich|pw|週給"),
    ("fortnight", "fortnight", "biweekly|fortnightly|隔週"),
    ("month", "month|mo|mth|monat|月", "monthly|monatlich|mtl|pcm|月給|月額|月収|毎月"),
    ("quarter", "quarter|quartal", "quarterly|vierteljahrlich|四半期"),
    ("year", "year|yr|y|annum|jahr|年", r"yearly|annual|annually|jahrlich|p\.\s?a|pa|年収|年俸|年額|年間"),
]
_PERIOD_AFTER = re.compile(
    r"[\s(]{0,2}(?:(?:gross|net|brutto|netto|base)\s?)?(?:"
    + "|".join(
        rf"(?P<{name}>(?:/\s?|(?:per|an?|each|every|pro|im|je)\s)(?:{nouns})|{adverbs})"
        for name, nouns, adverbs in _PERIODS
    )
    + ")(?![a-z])"
)
_PERIOD_BEFORE = re.compile(
    "(?<![a-z])(?:" + "|".join(f"(?P<{name}>{adverbs})" for name, _, adverbs in _PERIODS) + r")[\s:]*\Z"
)
_PERIODS_BY_UNIT = {UNITS[name]: name for name, _, _ in _PERIODS if name in UNITS}
_PER_ABROAD = re.compile(r"[\s(]{0,2}(?:/\s?|[^\W\d]{1,4}\s)")  # "al mes", "par an", "в месяц"
_WHOLE_AMOUNT = re.compile(r"[,.]--?(?!\d)")
_RAISED_CENTS = re.compile(r"[.,]?(?P<mark>\s?[€$£])?(?P<cents>[⁰¹²³⁴-⁹]{2})(?![⁰¹²³⁴-⁹])")
# The sign stands for the decimal mark in "24€90". With spaces, "24 € 90" may be two amounts on a page.
_CENTS_AFTER_MARK = re.compile(
    r"(?P<mark>[€$£](?=\d)|\s?(?:€|euros?)\s?(?=\d\d\Z))(?P<cents>\d\d)(?!\d|[.,]\d|\s?[%€$£])"
)
FREE = re.compile(
    r"(?<![\w-])(?:free(?: of charge)?|frei|kostenlos|kostenfrei|gratis|gratuit\w*|бесплатн\w+)\b"
    "|無料|免费|무료"
)
"""In folded text."""
_ALSO_WORDS = {"all", "top", "try", "cup", "pen", "mad", "gel", "bob", "sos", "mop", "ron", "rub"}
_WORDS_AFTER = re.compile(r"[\s(]{0,2}+(?:d[ei]\s|d')?([^\d,;<\"]{1,24})")
_MID_WORD = re.compile("(?<=[a-z])[a-z]")
_CURRENCY_SIGNS = range(0x20A0, 0x20C1)
_LONGEST_PREFIX = 5
_LOOK_BACK = 8


class Money(NamedTuple):
    amount: Decimal
    currencies: tuple[str, ...] = ()
    """Those that its mark can mean; none for a bare number."""
    period: str | None = None


@cache
def _currencies_by_mark() -> dict[str, tuple[str, ...]]:
    currencies: dict[str, tuple[str, ...]] = {sign: (sign,) for sign in map(chr, _CURRENCY_SIGNS)}
    for code in sorted(
        {code for territory in get_global("territory_currencies") for code in currencies_in(territory)}
    ):
        names = (get_currency_name(code, count, "en") for count in (1, 2))
        currencies |= {fold(mark): (code,) for mark in (code, get_currency_symbol(code, "en"), *names)}
    for marks, meanings in _MARKS.items():
        currencies |= dict.fromkeys(marks.split(", "), tuple(meanings.split()))
    return currencies


def find(text: str, convention: Convention) -> Iterator[ValueMatch[Money]]:
    folded = fold(text)
    if FREE.fullmatch(folded.rstrip(".!")):
        yield ValueMatch(0, len(text), Money(Decimal(0)), evident=False)
    previous_end = 0
    for numeral in numerals(folded, convention):
        if numeral.start < previous_end:
            continue
        if found := _money_at(numeral, text, folded, previous_end, convention):
            previous_end = found.end
            yield found


def _money_at(
    numeral: ValueMatch[Decimal], text: str, folded: str, earliest: int, convention: Convention
) -> ValueMatch[Money] | None:
    amount, end = numeral.value, numeral.end
    start, before = _marks_before(text, folded, numeral.start, earliest)
    if (
        before
        and convention.decimal_mark == ","
        and re.fullmatch(r"[1-9]\d*,\d{3}", folded[numeral.start : end])
    ):
        amount *= 1000  # "€1,299" is English notation, whatever the page's.
    amount, end, inner = _with_ending(amount, folded, numeral.start, end, bool(before), convention)
    cents = None if before else _CENTS.match(folded, end)
    if cents:
        amount, end = amount / 100, cents.end()
    end, after = _marks_after(text, folded, end, bool(before))
    marks = before + inner + after
    if not (marks or cents) and not (numeral.evident and _stands_alone(folded, start, end, convention)):
        return None
    # "Price -$379" on a page is punctuation far more often than a debt.
    if folded[numeral.start] == ",":  # In "-,89 €", the dash stands for no euros.
        start -= is_negative(folded, start)
    elif is_negative(folded, start) and (start == 1 or not before):
        start, amount = start - 1, -amount
    elif before and folded[numeral.start - 1] == "-":
        amount = -amount
    currencies = tuple(code for code in marks[0] if all(code in mark for mark in marks)) if marks else ()
    if marks and not currencies:
        return None  # "€379 USD"
    evident = bool(marks or cents or re.search(r"[.,]\d\d\Z", folded[start:end]))
    period = _period(folded[max(start - 12, 0) : start], folded[end : end + 24], convention)
    # A mark closes an amount, unless a scale word still follows, as in "5€ mil".
    open_ended = not (after or inner or cents) or is_scale(word_after(folded, end, "money", convention))
    return ValueMatch(start, end, Money(amount, currencies, period), evident, open_ended)


def _with_ending(
    amount: Decimal, folded: str, start: int, end: int, marked: bool, convention: Convention
) -> tuple[Decimal, int, list[tuple[str, ...]]]:
    """The amount with its cents or its short scale, where that ends, and any mark that stood within it."""
    if dash := _WHOLE_AMOUNT.match(folded, end):
        return amount, dash.end(), []
    cents = _RAISED_CENTS.match(folded, end) or (None if marked else _CENTS_AFTER_MARK.match(folded, end))
    if cents and not re.search(r"[.,]\d\d?\Z", folded[start:end]):
        marks = [_currencies_by_mark()[cents["mark"].strip()]] if cents["mark"] else []
        return amount + Decimal(unicodedata.normalize("NFKC", cents["cents"])) / 100, cents.end(), marks
    scale = scale_at(folded, end, convention, of_money=True) if folded[end - 1].isdigit() else None
    return (amount * scale[0], scale[1], []) if scale else (amount, end, [])


def _stands_alone(folded: str, start: int, end: int, convention: Convention) -> bool:
    unit, unit_end = unit_at(folded, end, convention)
    if unit and folded[end:unit_end].strip() in currency_words(convention.locale, convention.territory):
        unit = None  # In Hungary, "Ft" is no length.
    is_measure = unit or COUNTED.match(folded, end)
    return not (is_measure or is_inside_word(folded, start, end))


def _marks_before(text: str, folded: str, start: int, earliest: int) -> tuple[int, list[tuple[str, ...]]]:
    """Up to two marks, as in `USD $379`, and where they start."""
    marks: list[tuple[str, ...]] = []
    end = start - 1 if folded[max(start - 2, 0) : start] in ("$-", "€-", "£-", "¥-") else start
    while len(marks) < 2:
        window = folded[max(end - _LOOK_BACK, earliest) : end]
        mark, distance = _mark_ending(window)
        if not (currencies := _meaning(mark, text, end - distance)):
            break
        marks.append(currencies)
        start = end = end - distance
    return start, marks


def _marks_after(text: str, folded: str, end: int, marked: bool) -> tuple[int, list[tuple[str, ...]]]:
    marks: list[tuple[str, ...]] = []
    while len(marks) < 2 and (words := _WORDS_AFTER.match(folded, end)):
        mark = _mark_starting(words[1])
        if not (currencies := _meaning(mark, text, words.start(1))):
            break
        # In "2 $379" and "€379 € 493", the mark belongs to the next amount. So does one that opens a line.
        mark_end = words.start(1) + len(mark)
        following = folded[mark_end : mark_end + 2]
        if marked or marks or "\n" in folded[end : words.start(1)]:
            following = following.lstrip()
        if following[:1].isdigit() and (marked or marks or words.start(1) > end):
            break
        marks.append(currencies)
        end = mark_end + ("(" in words[0] and following[:1] == ")")
    return end, marks


@lru_cache(maxsize=4096)
def _mark_ending(window: str) -> tuple[str, int]:
    """The longest mark that ends the window, and how far back it starts."""
    words = window.replace("\xa0", " ").rstrip()
    for start in range(max(len(words) - _LONGEST_PREFIX, 0), len(words)):
        if words[start:] in _currencies_by_mark() and not _MID_WORD.match(words, start):
            return words[start:], len(window) - start
    return "", 0


@lru_cache(maxsize=4096)
def _mark_starting(words: str) -> str:
    words = words.replace("\xa0", " ")
    ends = (end for end in range(len(words), 0, -1) if words[:end] in _currencies_by_mark())
    return next((words[:end] for end in ends if not _MID_WORD.match(words, end)), "")


def _meaning(mark: str, text: str, start: int) -> tuple[str, ...]:
    if not mark or (mark in _ALSO_WORDS and not text[start : start + len(mark)].isupper()):
        return ()
    return _currencies_by_mark()[mark]


def _period(before: str, after: str, convention: Convention) -> str | None:
    if match := _PERIOD_AFTER.match(after) or _PERIOD_BEFORE.search(before):
        return match.lastgroup
    per = None if convention.locale.language in IN_OUR_TABLES else _PER_ABROAD.match(after)
    unit = unit_at(after, per.end(), convention)[0] if per else None
    return _PERIODS_BY_UNIT.get(unit) if unit else None


@lru_cache(maxsize=1024)
def _field_unit(convention: Convention) -> Money:
    """What a bare 1 means in a field whose unit is `USD`, `EUR per month`, `year` or `cents`."""
    one = next(find(f"1 {convention.unit}", convention), None)
    period = _period("", f"per {convention.unit}", convention)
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
        return True
    likely = (*unit.currencies, *currencies_in(convention.territory), *true)
    return next(code for code in likely if code in true) in given


def mark_pattern() -> str:
    """Matches any mark of a currency in text that is not folded. Codes count in capitals only."""
    codes = {
        mark.upper()
        for mark, meant in _currencies_by_mark().items()
        if meant == (mark.upper(),) and len(mark) == 3
    }
    codes -= {word.upper() for word in _ALSO_WORDS}
    marks = [mark for marks in _MARKS for mark in marks.split(", ")]
    words = any_of(mark for mark in marks if re.fullmatch(r"[^\W\u3040-\ud7ff]+\.?", mark))
    symbols = "".join(map(chr, _CURRENCY_SIGNS))
    sign = rf"(?-i:(?<![A-Za-z])(?:US|AU|CA|NZ|HK|NT|MX|[ACRS]) ?)?[$£¥￥฿{symbols}]"
    return rf"(?:{sign}|[円元원]|(?<![^\W\d_])(?:(?-i:{any_of(codes)})|{words})(?![^\W\d_]))"
