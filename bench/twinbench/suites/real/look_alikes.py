"""The natural decoys of a real pair."""

import re

from twinbench.suites.real.soundness import Reading
from twinbench.suites.real.target import CURRENCY, Target
from twinbench.values.mentions import Mention, find_values

_MOST_LISTED = 6
_ARTICLES = frozenset({"der", "die", "das", "im", "in", "zu", "le", "la", "les", "el"})


def look_alikes(present: Reading, absent: Reading, target: Target) -> tuple[str, ...]:
    """Values of the target's type that the absent twin shows: the likeliest and nearest first."""
    text, remaining = present.texts[1], absent.texts[1]
    places = [span.start for span in target.mentions(text)][:50] or [0]
    common_words = _ARTICLES | {word for word in re.findall(r"\w+", text) if word.islower()}

    def rank(mention: Mention) -> tuple[bool, int]:
        if target.type == "money":
            unlikely = not re.search(CURRENCY, mention.text, re.IGNORECASE)
        else:
            words = mention.text.lower().split()
            unlikely = target.type == "person" and (len(words) > 2 or not common_words.isdisjoint(words))
        return unlikely, min(abs(mention.start - place) for place in places)

    found = find_values(text, type=target.type, locale=target.locale, unit=target.field.unit)
    listed: list[str] = []
    for spelling in dict.fromkeys(mention.text for mention in sorted(found, key=rank)):
        if len(listed) == _MOST_LISTED:
            break
        if spelling in remaining and "\n" not in spelling and not target.equals(spelling):
            listed.append(spelling)
    return tuple(listed)
