"""Tests that a model's quote is really in a text."""

import re
import unicodedata

_PLAIN = str.maketrans("‘’“”‐–—−", "''\"\"----", "\u00ad\u200b|*")
_ELLIPSIS = re.compile(r"\[?\.{3,}\]?")
_MOST_LEFT_OUT = 300


def is_quoted(quote: str, text: str) -> bool:
    """True if the text has the quote, whatever its case, spacing and style of quotation marks.

    An ellipsis may stand for a short stretch. A quote that cuts a word or a number ("$19" of "$199",
    or of "$19.99") is not in the text.
    """
    pieces = [piece for part in _ELLIPSIS.split(_plain(quote)) if (piece := part.strip(" \"'「」"))]
    if not any(character.isalnum() for piece in pieces for character in piece):
        return False
    plain = _plain(text)
    ends = [match.end() for match in _pattern(pieces[0]).finditer(plain)]
    for piece in pieces[1:]:
        pattern = _pattern(piece)
        following = (pattern.search(plain, end) for end in ends)
        ends = [
            match.end()
            for end, match in zip(ends, following, strict=True)
            if match and match.start() - end <= _MOST_LEFT_OUT
        ]
    return bool(ends)


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().translate(_PLAIN).split())


def _pattern(piece: str) -> re.Pattern[str]:
    before = r"(?<!\d)(?<!\d[.,])" if piece[0].isdigit() else "(?<![a-z])" * _is_letter(piece[0])
    after = r"(?![.,]?\d)" if piece[-1].isdigit() else "(?![a-z])" * _is_letter(piece[-1])
    # Stripping a page's markup adds and removes spaces, but never within a number.
    spaced = re.split(r"(?<!\d) |(?<=\d) (?!\d)|(?<=[^\w .,])(?! )|(?<! )(?=[^\w .,])", piece)
    return re.compile(f"{before}{' ?'.join(re.escape(word) for word in spaced if word)}{after}")


def _is_letter(character: str) -> bool:
    return "a" <= character <= "z"
