"""Phone numbers, national or international."""

import re
from collections.abc import Iterator
from functools import lru_cache

import phonenumbers

from twinbench.values.reading import Convention, Found, fold

_CANDIDATE = re.compile(
    r"""(?=[+(\d])(?<![a-z\d+])(?<!\d[-.,/:])
    (?!\d{4}[-/.]\d\d[-/.]\d\d(?!\d)|\d\d?[./]\d\d?[./]\d{4}(?!\d))    # a date
    (?P<number>\(?\+?\d(?:[ \xa0]?[-./()ー]?[ \xa0]?\(?\d){6,17})
    (?P<extension>,?\s?(?:x|ext\.?|extension|;ext=|durchwahl|内線)\s?\d{1,6})?(?![a-z\d])""",
    re.VERBOSE,
)


def find(text: str, convention: Convention) -> Iterator[Found[str]]:
    folded = fold(text)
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
            yield Found(start, end, folded[start:end], evident=not folded[start:end].isdecimal())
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
    if phonenumbers.is_possible_number(parsed):
        return 2
    return int(number.lstrip("(").startswith("0") and 9 <= digits <= 13)


def equal(answer: str, shown: str, convention: Convention) -> bool:
    given, true = (_parsed(number, convention.territory) for number in (answer, shown))
    if given and true and not phonenumbers.is_valid_number(true) and shown.lstrip("(").startswith("0"):
        # A national number from outside the locale: the answer's country code says where.
        true = _parsed(shown, phonenumbers.region_code_for_country_code(given.country_code or 0))
    return given is not None and given == true
