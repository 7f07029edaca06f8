"""Email addresses, in any letter case."""

import re
import unicodedata
from collections.abc import Iterator

from twinbench.values.convention import Convention, ValueMatch, fold

_AT = r"(?:@|%40|\s?[\[(]at[\])]\s?|\sat\s(?=[a-z0-9-]{1,63}\sdot\s))"
_DOT = r"(?:\.|\s?[\[(](?:dot|punkt)[\])]\s?|\sdot\s)"
_ADDRESS = re.compile(
    rf"(?<![a-z0-9_.+-])([a-z0-9_][a-z0-9_.+'-]{{0,63}}+){_AT}"
    rf"((?:[a-z0-9-]{{1,63}}+{_DOT}){{1,8}}[a-z]{{2,24}})(?![a-z0-9])"
)


def find(text: str, convention: Convention) -> Iterator[ValueMatch[str]]:
    for match in _ADDRESS.finditer(fold(text)):
        # Folding drops accents, and with them hélp@ would be help@.
        mailbox = unicodedata.normalize("NFKC", text[match.start(1) : match.end(1)]).lower()
        yield ValueMatch(*match.span(), f"{mailbox}@{re.sub(_DOT, '.', match[2])}")


def equal(answer: str, shown: str, convention: Convention) -> bool:
    return answer == shown
