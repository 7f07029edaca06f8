"""The natural decoys of a real pair."""

from twinbench.realpages.soundness import Reading
from twinbench.realpages.target import Target
from twinbench.values.mentions import find_values

_MOST_LISTED = 8


def look_alikes(present: Reading, absent: Reading, target: Target) -> tuple[str, ...]:
    """Values of the target's type that the absent twin shows, nearest first to where the value stood."""
    text, remaining = present.texts[1], absent.texts[1]
    places = [span.start for span in target.mentions(text)] or [0]
    found = find_values(text, type=target.type, locale=target.locale, unit=target.field.unit)
    found.sort(key=lambda mention: min(abs(mention.start - place) for place in places))
    listed: list[str] = []
    for spelling in dict.fromkeys(mention.text for mention in found):
        if len(listed) == _MOST_LISTED:
            break
        if spelling in remaining and "\n" not in spelling and not target.equals(spelling):
            listed.append(spelling)
    return tuple(listed)
