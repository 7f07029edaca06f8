"""How two pieces of text meet where only tags part them. Style sheets space them; we go by their shapes."""

import re
from typing import NamedTuple

_SIGN = "[$£¥￥\u20a0-\u20c0]"
_UNSPACED = "\u0e00-\u0e7f\u3000-\u30ff\u3400-\u9fff\uff01-\uff60"
_WHOLE_AMOUNT = re.compile(
    rf"(?P<sign>(?:{_SIGN}|\b[A-Z]{{3}}|\b(?:Rs|kr|Fr)\.?)\s*)?"
    rf"(?<![\d.,])(?P<digits>\d+(?:[.,'\s]\d{{3}})*)(?P<mark>\s*[.,]|\s*{_SIGN})?\s*\Z"
)
CENTS = re.compile(rf"\s*(?P<mark>[.,]|{_SIGN}\s?)?\d\d(?![\d%]|[.,]\d)")
_SIGN_NEXT = re.compile(rf"\s*(?:{_SIGN}(?!\s?\d)|(?:[A-Z]{{3}}|zł|kr|Kč|lei|Ft|руб|лв)\b)")
_WORD_NEXT = re.compile(r"[^\S\n]*(?!(?:each|ea|per)\b)[^\W\d]")
_BEFORE_EXPONENT = re.compile(r"(?:\d|(?<![^\W\d])(?:[ckm]?m|ft|in|yd))\Z")
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
# Tags that mark part of a word as readily as a whole one.
_EMPHASIS = frozenset({"b", "strong", "i", "em", "u", "mark", "font", "wbr", "small", "sub", "sup"})

# The text on both sides, with a NUL where they meet.
_ONE_THING = re.compile(
    rf"""\0(?: [,;:!?)\]%/'’”@®™°*] | \.(?!\.) | -(?!\s?{_SIGN}|\d+\s?%) )
      | (?<=[(\[/@‘“_-])\0 | (?<=\w['’])\0[a-z]
      | (?<=\d[.,:])\0\d | (?<=[a-z]\.)\0[a-z]                # 1.|50 and example.|com
      | (?<={_SIGN})(?<!\d.)(?<!\d\s.)\0\d                     # $|24, but not 80 €|65
      | (?<=\d)\0(?:(?:st|nd|rd|th)\b|[{_UNSPACED}만억원년월일])
      | (?<=[年月日時分万億])\0\d
      | (?<=\b[^\W\d])\0[a-zß-ÿ]                                # a drop capital
    """,
    re.VERBOSE,
)
_APART_IN_ANY_TAGS = re.compile(
    rf"""(?<=\w[a-zß-ÿ])\0[A-ZÀ-Þ\d] | (?<=\d)\0(?:[^\W_]|{_SIGN}\s?\d|-)
      | (?<=[%)!]|{_SIGN})\0[^\W_] | (?<=[^\W\d])\0{_SIGN} | (?<={_SIGN})\0{_SIGN}""",
    re.VERBOSE,
)


class Joint(NamedTuple):
    """The tags between two pieces of text."""

    closed: tuple[str, ...]
    opened: tuple[str, ...]
    is_cents: bool
    """A class says that the second piece is the cents of a price."""

    @property
    def is_raised(self) -> bool:
        return "sup" in self.opened and "a" not in self.opened


def as_cents(joint: Joint, before: str, piece: str, after: str) -> str | None:
    """The piece, written as cents, if it is the cents of an amount that `before` ends with."""
    cents, amount = CENTS.match(piece), _WHOLE_AMOUNT.search(before)
    if not (cents and amount) or "a" in joint.opened or after.lstrip().startswith("%"):
        return None
    rest = piece[cents.end() :] + after
    is_money = amount["sign"] or _SIGN_NEXT.match(rest) or re.search(_SIGN, cents[0] + amount[0])
    if joint.is_raised or joint.is_cents:
        likely = joint.is_cents or is_money or cents["mark"] or amount["mark"]
    else:
        touching = not (before[-1].isspace() or piece[0].isspace())
        has_word = _WORD_NEXT.match(rest) and not _SIGN_NEXT.match(rest)
        has_own_sign = re.search(_SIGN, cents[0]) or (amount["mark"] and _SIGN_NEXT.match(rest))
        likely = is_money and not has_own_sign and (cents["mark"] or (touching and not has_word))
    if not likely or (amount["sign"] and re.search(_SIGN, cents[0])):
        return None
    if cents["mark"] or amount["mark"]:
        return piece.lstrip()
    takes_comma = "." in amount["digits"] or not (amount["sign"] or "," in amount["digits"] or not is_money)
    return ("," if takes_comma else ".") + piece.lstrip()


def joined(joint: Joint, before: str, last: str, piece: str) -> str:
    """The piece, with a space before it if it starts another word. `last` is the piece before it."""
    # Raised small letters end "1st" and "Mme", but after a whole word they mark a footnote.
    is_ending = piece[0].islower() and not before[-3:].rjust(3).isalpha()
    if "sup" in joint.opened and piece[0].isalnum() and not is_ending:
        is_exponent = joint.is_raised and piece.strip().isdecimal() and _BEFORE_EXPONENT.search(before)
        return piece.translate(_SUPERSCRIPTS) if is_exponent else f" {piece}"
    tags = {*joint.closed, *joint.opened}
    around, place = f"{before[-3:]}\0{piece[:6]}", len(before[-3:])
    if not tags.isdisjoint(("wbr", "mark", "sub")) or _ONE_THING.match(around, place):
        return piece
    if len(last) == len(piece) == 1 and "a" not in tags and (last + piece).isalnum():
        return piece  # A tag for each character.
    if before[-1].isdigit() and re.fullmatch(rf"{_SIGN}\s*", piece):
        return f" {piece}" if re.search(rf"{_SIGN}\s?[\d.,]+\Z", before) else piece
    are_neighbours = bool(joint.closed and joint.opened) and not (tags <= _EMPHASIS and piece[0].islower())
    return f" {piece}" if are_neighbours or _APART_IN_ANY_TAGS.match(around, place) else piece
