"""Finds the numerals in folded text: `1.299,00`, `1 1/2`, `85k`, `450万`, `fifteen`."""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache

from babel import Locale
from price_parser.parser import parse_number

from twinbench.values.cldr import scale_words
from twinbench.values.convention import LETTER, Convention, ValueMatch, any_of
from twinbench.values.units import UNITS

# Spellings that CLDR lacks.
_SCALES = {"dozen": 12, "hundred": 100, "tsd": 10**3, "lac": 10**5, "mn": 10**6, "mm": 10**6, "bn": 10**9}
_KANJI_DIGITS = str.maketrans("〇一二三四五六七八九", "0123456789")
_AS_KANJI = str.maketrans("亿萬조억만천백십", "億万兆億万千百十", " \xa0")
_KANJI_SCALES = {"兆": 10**12, "億": 10**8, "万": 10**4, "千": 1000, "百": 100, "十": 10}


def _number_words() -> dict[str, int]:
    english = (
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
        "sixteen seventeen eighteen nineteen"
    )
    german = (
        "null eins zwei drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn funfzehn "
        "sechzehn siebzehn achtzehn neunzehn"
    )
    english_tens = "twenty thirty forty fifty sixty seventy eighty ninety"
    german_tens = "zwanzig dreißig vierzig funfzig sechzig siebzig achtzig neunzig"
    words = {word: value for ones in (english, german) for value, word in enumerate(ones.split())}
    del words["null"]
    for tens, (ten, zehn) in enumerate(zip(english_tens.split(), german_tens.split(), strict=True), 2):
        words[ten] = words[zehn] = tens * 10
        for ones, (one, ein) in enumerate(zip(english.split()[1:10], german.split()[1:10], strict=True), 1):
            words[f"{ten}-{one}"] = words[f"{ein.replace('eins', 'ein')}und{zehn}"] = tens * 10 + ones
    return words | {"a-dozen": 12}


_WORDS = _number_words()
_ONES = "one|two|three|four|five|six|seven|eight|nine"
# The number after one of these is whole, so "Qty 2 150 €" holds no 2150.
_COUNT_LABELS = "qty quantity size menge anzahl große qte quantite taille cantidad talla ilosc rozmiar размер"
_NO_COUNT = "".join(rf"(?<!\b{label}{mark}\ )" for label in _COUNT_LABELS.split() for mark in ("", "[:.]"))
_DIGITS = r"""(?:
    [1-9]\d{0,2} (?P<group>[,.'\xa0]) \d{3} (?:(?P=group)\d{3}){0,6} (?:(?!(?P=group))[.,]\d{1,20})?
  | (?=\d++\ \d) NO_COUNT [1-9]\d{0,2} (?:\ \d{3}){1,4}     # plain spaces mostly part two numbers
    (?:,\d\d|(?=\s?(?:[€₽₴]|(?:zł|kc|kr|ft|руб|грн)\b)))
  | [1-9]\d? (?:,\d\d){1,4} ,\d{3} (?:\.\d{1,20})?     # Indian grouping
  | \d{1,24} (?:[.,]\d{1,20})?
  | (?<![\w.])\.\d{1,20} | (?<![^\s$€£(:-])(?<!\d.),\d\d?
)(?![.,]?\d)""".replace("NO_COUNT", _NO_COUNT)
_NUMERAL = re.compile(
    rf"""
    (?=[\d.,¼-¾⅐-⅞〇一二三四五六七八九十百千])(?:
        (?P<code>(?!\d-[123]/[2348](?!\d))\d++(?:[-/]\d++){{2,}}+|\d++(?::\d\d)++)   # a date, phone or time
      | (?:(?P<whole>\d{{1,6}})[\s-]??)?
        (?:(?P<vulgar>[¼-¾⅐-⅞])|(?<!\d)(?P<ratio>1[/⁄][2348]|2[/⁄]3|3[/⁄][48])(?![\d/]))
      | (?P<kanji>(?:\d[\d,.]{{0,9}}+(?:[十百千兆조천백십]|[\ \xa0]?[万萬億亿억만])
                    |[〇一二三四五六七八九十百千])
                  (?:\d[\d,.]{{0,9}}+(?<=\d)|[〇一二三四五六七八九十百千万萬億亿兆조억만천백십]
                    |(?<=[조억만])[\ \xa0](?=[\d,]++\s?[억만천백원])){{0,16}})
      | (?P<digits>{_DIGITS})
      | \d[\d.,]*+
    ) | (?<![a-z])(?=[adefnostvz])(?:(?P<hundreds>{_ONES})\shundred\s(?:and\s)?)?(?P<word>
        (?:twen|thir|for|fif|six|seven|eigh|nine)ty[-\s](?:{_ONES}) | a\sdozen
      | (?:zer|one|tw|thr|thi|fo|fi|si|se|ei|ni|ten|el|zw|dre|vie|fun|ach|neu|zeh)[a-zß]*+
    )(?![a-z])""",
    re.VERBOSE,
)
_AFTER_MINUS = re.compile(r"(?<=-)(?<![^\s(:=]-)")
_CODE_BEFORE = re.compile(r"(?<=[a-z_])|(?<=[a-z]-)|(?<=\d-)0\d")
_CODE_AFTER = re.compile(r"[a-z_]|-0\d")


def numerals(folded: str, convention: Convention) -> Iterator[ValueMatch[Decimal]]:
    """Each numeral, unsigned. One in words is not evident: "one" and 一 are seldom values."""
    for match in _NUMERAL.finditer(folded):
        amount = _amount(match, convention.decimal_mark)
        if amount is None:
            continue
        end = match.end()
        last = 1
        # "Two hundred thousand" has two.
        while (scale := scale_at(folded, end, convention)) and scale[0] > last:
            last, end = scale
            amount *= last
        yield ValueMatch(match.start(), end, amount, evident=not match[0][0].isalpha())


def scale_at(
    folded: str, position: int, convention: Convention, *, of_money: bool = False
) -> tuple[int, int] | None:
    """The scale word written at `position`, and where it ends. `m` and `L` are scales only of money."""
    scales, pattern = _scales(convention, of_money)
    match = pattern.match(folded, position)
    return (scales[" ".join(match[1].split())], match.end()) if match else None


@lru_cache(maxsize=256)
def _scales(convention: Convention, of_money: bool) -> tuple[dict[str, int], re.Pattern[str]]:
    english = scale_words(Locale("en"))
    indian = {word: scale for word, scale in scale_words(Locale("en", "IN")).items() if len(word) > 1}
    scales = scale_words(Locale("de")) | english | indian | _SCALES | scale_words(convention.locale)
    # Models answer in English whatever the page's language, and a French billion is an English trillion.
    scales["billion"] = english["billion"]
    if not of_money:
        scales = {
            word: scale for word, scale in scales.items() if word == "k" or (word[1:] and word not in UNITS)
        }
    words = any_of(word for word in scales if word[1:] or word == "k")
    # With a space before it, a lone letter is as often a size: "$30 M".
    letter = rf"(?:(?<=\d)|(?=.\s?[€$£]|.\Z)){any_of(scales)}"
    end = rf"(?:(?<=[a-z]{{3}})s)?(?!{LETTER}|\d|-[a-z])(?:\.(?= ?(?:[€$£₽]|eur|usd|chf|zł|kr|руб|грн)))?"
    return scales, re.compile(rf"[ \xa0]?({words}|{letter}){end}")


def _amount(match: re.Match[str], decimal_mark: str) -> Decimal | None:
    if match["digits"]:
        return _in_digits(match["digits"], decimal_mark)
    if match["word"]:
        value = _WORDS.get("-".join(match["word"].split()))
        return None if value is None else Decimal(value + 100 * _WORDS[match["hundreds"] or "zero"])
    if match["kanji"]:
        return in_kanji(match["kanji"].translate(_AS_KANJI))
    if match["vulgar"] or match["ratio"]:
        above, below = re.split("[/⁄]", unicodedata.normalize("NFKC", match["vulgar"] or match["ratio"]))
        return Decimal(match["whole"] or 0) + Decimal(above) / Decimal(below)
    return None


@lru_cache(maxsize=4096)
def _in_digits(digits: str, decimal_mark: str) -> Decimal | None:
    if digits.isdecimal():
        return Decimal(digits)
    if digits[0] in ".,":
        return Decimal(f"0.{digits[1:]}")
    marks = re.findall(r"\D", digits)
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", digits):
        mark = decimal_mark  # The one shape that only the locale can settle.
    elif marks[-1] in ".," and marks.count(marks[-1]) == 1:
        mark = marks[-1]
    else:
        mark = "," if marks[-1] == "." else "."
    return parse_number(re.sub(r"['\s]", "", digits), decimal_separator=mark)


def in_kanji(text: str) -> Decimal:
    for kanji, scale in _KANJI_SCALES.items():
        if kanji in text:
            times, _, rest = text.partition(kanji)
            return in_kanji(times or "1") * scale + in_kanji(rest or "0")
    return _in_digits(text.translate(_KANJI_DIGITS), ".") or Decimal(0)


def is_negative(folded: str, start: int) -> bool:
    """Whether a minus sign stands before `start`, as opposed to the dash of a range or a code."""
    return bool(_AFTER_MINUS.match(folded, start))


def follows_letters(folded: str, start: int) -> bool:
    """Whether the digits end a code such as `A379`, `XK-379` or `555-0143`."""
    return bool(_CODE_BEFORE.match(folded, start))


def is_inside_word(folded: str, start: int, end: int) -> bool:
    return follows_letters(folded, start) or bool(_CODE_AFTER.match(folded, end))
