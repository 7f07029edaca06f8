"""The labelled excerpts that the model is tuned on.

A file in phrases/ holds scenes. A scene has a `page` (its first lines) and, for each kind of value, the
lines that state a value in each role. A role's key is a field name and its descriptions. A line is right
for its own role and wrong for the scene's other roles; the lines under `others` are wrong for all.

In a line, `@` or `[text]` is the value, `{kind}` is another one, `//` starts a new line, and a leading `^`
puts it at the top of the page. ` ; ` separates items.
"""

import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from twinbench.checking.claims import Claim
from twinbench.checking.local.excerpts import Excerpt, excerpt
from twinbench.values.mentions import Mention

_HERE = Path(__file__).parent
_WRONG_FOR_ALL = "others"
_SEPARATOR = re.compile(r"\s;\s")
_LABELLED = re.compile(r"[\w' -]+(?::| \|) \[?@[^{]*")
_SPOILED = 0.9
"""The share of labelled lines that also make a wrong example."""
_NAME_ONLY = 0.2
"""The share of claims that give a field's name and no description."""


class Example(NamedTuple):
    excerpt: Excerpt
    right: bool


def written_examples(chance: random.Random) -> Iterator[Example]:
    writer = _Writer(_read(_HERE / "wording.yaml"), chance)
    for path in sorted(_HERE.glob("phrases/*.yaml")):
        for scene in _read(path).values():
            yield from writer.examples(scene)


def _read(path: Path) -> Any:
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def _items(text: str) -> list[str]:
    return _SEPARATOR.split(text.strip())


class _Writer:
    def __init__(self, wording: dict[str, Any], chance: random.Random) -> None:
        self._wording = wording
        self._chance = chance

    def examples(self, scene: dict[str, Any]) -> Iterator[Example]:
        page = scene.pop("page")
        lines = [
            (kind, role, line) for kind in scene for role in scene[kind] for line in _items(scene[kind][role])
        ]
        for kind, role, line in lines:
            rivals = [other for other in scene[kind] if other not in (role, _WRONG_FOR_ALL)]
            if role == _WRONG_FOR_ALL:
                # A scene's decoys are written against its first role above all.
                asked = self._chance.choices(rivals, [3] + [1] * (len(rivals) - 1))
                asked += rivals[:1] * (asked[0] != rivals[0])
            else:
                asked = [role] * self._chance.choice((1, 2))
                asked += self._chance.sample(rivals, 1) if rivals and self._chance.random() < 0.5 else []
            neighbours = [each for each in lines if each[1] != role and not each[2].startswith("^")]
            for other in asked:
                text, mention = self._page(page, kind, line, neighbours)
                yield Example(excerpt(text, mention, self._subject(other)), other == role)
            if role != _WRONG_FOR_ALL and _LABELLED.fullmatch(line) and self._chance.random() < _SPOILED:
                text, mention = self._page(page, kind, self._spoiled(line), neighbours)
                yield Example(excerpt(text, mention, self._subject(role)), right=False)

    def _spoiled(self, line: str) -> str:
        """A right line made wrong, though its label still fits."""
        if self._chance.random() < 0.25:
            stand_in = self._chance.choice(self._wording["stand_ins"])
            return f"{line.partition('@')[0].rstrip('[')}[{stand_in}]"
        return str(self._chance.choice(self._wording["elsewhere"]).replace("LINE", line))

    def _page(
        self, page: str, kind: str, line: str, neighbours: list[tuple[str, str, str]]
    ) -> tuple[str, Mention]:
        def neighbour() -> str:
            if self._chance.random() < 0.5:
                return self._filled(self._chance.choice(self._wording["padding"]), kind)
            its_kind, _, its_line = self._chance.choice(neighbours)
            return re.sub(r"[\[\]]", "", self._filled(its_line, its_kind))

        marked = self._filled(line if "[" in line else re.sub("@(?!.*@)", "[@]", line), kind)
        if marked.startswith("^"):
            lines = [marked[1:]]
        else:
            # A claim's page may be a mere snippet.
            top = [self._filled(page, kind)] if self._chance.random() < 0.9 else []
            lines = [*top, *(neighbour() for _ in range(self._chance.choice((0, 1, 1, 2)))), marked]
        before, value, after = re.split(r"[\[\]]", "\n".join([*lines, neighbour()]))
        return before + value + after, Mention(len(before), len(before) + len(value), value)

    def _filled(self, line: str, kind: str) -> str:
        """`{name}` and `{org}` keep one value throughout a text, as a page's title and heading do."""
        kept = {each: self._value(each) for each in ("name", "org")}
        value = self._value(kind)
        line = line.replace(" // ", "\n").replace("@", "\0")
        line = re.sub(r"\{(\w+)\}", lambda slot: kept.get(slot[1]) or self._value(slot[1]), line)
        return line.replace("\0", value)

    def _value(self, kind: str) -> str:
        pattern = self._chance.choice(self._wording["values"][kind])
        return re.sub("[#~]", lambda digit: str(self._chance.randint(digit[0] == "~", 9)), pattern)

    def _subject(self, role: str) -> str:
        name, *descriptions = _items(role)
        if self._chance.random() < _NAME_ONLY:
            return Claim("", name, "").subject
        description = self._chance.choice(descriptions)
        if description.endswith("?"):
            return description
        return str(self._chance.choice(self._wording["descriptions"]).format(description))
