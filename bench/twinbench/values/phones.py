"""Phone numbers, national or international."""

import re
from collections.abc import Iterator
from functools import lru_cache

import phonenumbers

from twinbench.values.convention import Convention, ValueMatch, fold

_CANDIDATE = re.compile(
    r"""(?=[+(\d])(?<![a-z\d+])(?<!\d[-.,/:])
    (?!\d{4}[-/.]\d\d[-/.]\d\d(?!\d)|\d\d?[./]\d\d?[./]\d{4}(?!\d))    # a date
    (?P<number>\(?\+?\d(?:[ \xa0]?[-./()ー]?[ \xa0]?\(?\d){6,17})
    (?P<extension>,?\s?(?:x|ext\.?|extension|;ext=|durchwahl|内線)\s?\d{1,6})?(?![a-z\d])""",
    re.VERBOSE,
)

# "1-800-FLOWERS": letters follow a free-call prefix, or stand for the last group.
_VANITY = re.compile(
    r"""(?=[+(\d])(?<![\w+-])(?:\+?\d\d?[-. ]?)?(?:\(?(?:0?8\d\d|1[38]00)\)?[-. ]|\(?\d{3}\)?[-. ]\d{3}-)
    (?=[\d. -]{0,5}[A-Za-z])
    (?:[A-Z\d]++(?:[-. ][A-Z\d]++){0,2}|(?<=-)[A-Za-z\d]++(?:-[A-Za-z\d]++){0,2})(?!\w)""",
    re.VERBOSE,
)
_MOST_SPARE_LETTERS = 3
_POSSIBLE = 3


def _dialled(vanity: re.Match[str], territory: str) -> str:
    """Its digits, at the same length. Letters past the number's end are never dialled."""
    written = vanity[0]
    if _plausibility(re.split("[A-Za-z]", written)[0].strip(), territory) != _POSSIBLE:
        digits = phonenumbers.convert_alpha_characters_in_number(written.upper())
        for spare in range(_MOST_SPARE_LETTERS + 1):
            if _plausibility(number := digits[: len(digits) - spare], territory) == _POSSIBLE:
                return number.ljust(len(written))
    return written


def find(text: str, convention: Convention) -> Iterator[ValueMatch[str]]:
    folded = fold(_VANITY.sub(lambda vanity: _dialled(vanity, convention.territory), text))
    position = 0
    while match := _CANDIDATE.search(folded, position):
        start, position = match.span()
        # What follows may be opening hours or a second number, so try without the last groups too.
        ends = [
            position,
            *(start + gap.start() for gap in reversed(list(re.finditer(r"\s", match["number"])))),
        ]
        ranked = [(_plausibility(folded[start:end], convention.territory), end) for end in ends]
        plausibility, end = max(ranked)
        if plausibility:
            position = end
            yield ValueMatch(start, end, folded[start:end], evident=not folded[start:end].isdecimal())
        else:
            position = min(ends)


@lru_cache(maxsize=16384)
def _parsed(number: str, territory: str) -> phonenumbers.PhoneNumber | None:
    try:
        return phonenumbers.parse(
            re.sub(r"^\(?00(?=[1-9])", "+", number).replace("durchwahl", "x"), territory
        )
    except phonenumbers.NumberParseException:
        return None


def _plausibility(number: str, territory: str) -> int:
    """Numbers reserved for fiction are often not valid, and a foreign one may lack its country code."""
    digits = sum(map(str.isdecimal, number))
    parsed = _parsed(number, territory) if digits >= 7 else None
    if parsed is None:
        return 0
    length = phonenumbers.is_possible_number_with_reason(parsed)
    if length == phonenumbers.ValidationResult.IS_POSSIBLE:
        return _POSSIBLE
    if _has_trunk_prefix(number) and 9 <= digits <= 13:
        return 2
    return int(length == phonenumbers.ValidationResult.IS_POSSIBLE_LOCAL_ONLY)


def _has_trunk_prefix(number: str) -> bool:
    return bool(re.match(r"\(?0[1-9]", number))


def equal(answer: str, shown: str, convention: Convention) -> bool:
    territory = convention.territory
    given, true = _parsed(answer, territory), _parsed(shown, territory)
    if given is None or true is None:
        return False
    # A national number from outside the locale: the other's country code says where it is.
    if shown.startswith("+"):
        territory = phonenumbers.region_code_for_country_code(true.country_code or 0)
    elif _has_trunk_prefix(shown) and phonenumbers.ndd_prefix_for_region(territory, True) != "0":
        territory = phonenumbers.region_code_for_country_code(given.country_code or 0)
    return given == true or _parsed(answer, territory) == (_parsed(shown, territory) or true)
