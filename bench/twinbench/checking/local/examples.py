"""The labelled excerpts that the model is tuned on.

A file in phrases/ holds scenes. A scene has a `page` (its first lines) and, for each kind of value, the
lines that state a value in each role. A role's key is a field name and its descriptions. A line is right
for its own role and wrong for the scene's other roles; the lines under `others` are wrong for all.

In a line, `@` or `[text]` is the value, and `{kind}` is another one. `{own}` is the subject of the page and
`{name}` any other. `//` starts a new line, and a leading `^` puts it at the top. ` ; ` separates items.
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
_NAME_ONLY = {True: 0.16, False: 0.1}
"""The share of claims with a field's name and no description, which rules out fewer decoys."""


class _Line(NamedTuple):
    kind: str
    role: str
    text: str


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
            _Line(kind, role, text)
            for kind in scene
            for role in scene[kind]
            for text in _items(scene[kind][role])
        ]
        settings = [each for each in self._wording["here"] if "{own}" in page or "{own}" not in each]
        for line in lines:
            rivals = [role for role in scene[line.kind] if role not in (line.role, _WRONG_FOR_ALL)]
            neighbours = [each for each in lines if each.role != line.role and not each.text.startswith("^")]
            for text, role, right in self._uses(line, rivals, settings):
                shown, mention = self._page(page, line._replace(text=text), neighbours)
                yield Example(excerpt(shown, mention, self._subject(role, right)), right)

    def _uses(self, line: _Line, rivals: list[str], settings: list[str]) -> Iterator[tuple[str, str, bool]]:
        """Each text made from a line, the role that is claimed for its value, and whether that is right."""
        chance, text = self._chance, line.text
        if line.role == _WRONG_FOR_ALL:
            # A scene's decoys are written against its first role above all.
            for role in [rivals[0], *chance.sample(rivals, chance.random() < 0.4)]:
                yield text, role, False
            return
        yield text, line.role, True
        if rivals and chance.random() < 0.4:
            yield text, chance.choice(rivals), False
        if text.startswith("^") or "{own}" in text:
            return
        is_labelled = _LABELLED.fullmatch(text)
        if chance.random() < (0.6 if is_labelled else 0.9):
            yield chance.choice(settings).replace("LINE", text), line.role, True
        # These keep the label that fits, so only the setting or the value shows that they are wrong.
        if chance.random() < (0.9 if is_labelled else 0.15):
            yield chance.choice(self._wording["elsewhere"]).replace("LINE", text), line.role, False
        if is_labelled and chance.random() < 0.25:
            stand_in = chance.choice(self._wording["stand_ins"])
            yield f"{text.partition('@')[0].rstrip('[')}[{stand_in}]", line.role, False

    def _page(self, page: str, line: _Line, neighbours: list[_Line]) -> tuple[str, Mention]:
        chance = self._chance
        own = self._value("name")

        def neighbour() -> str:
            if chance.random() < 0.5:
                return self._filled(line._replace(text=chance.choice(self._wording["padding"])), own)
            return re.sub(r"[\[\]]", "", self._filled(chance.choice(neighbours), own))

        marked = line if "[" in line.text else line._replace(text=line.text.replace("@", "[@]"))
        lines = [self._filled(marked, own).removeprefix("^"), neighbour()]
        if not line.text.startswith("^"):
            above = [neighbour() for _ in range(chance.choice((0, 1) if "//" in line.text else (0, 1, 1, 2)))]
            # A claim's page may be a mere snippet.
            has_top = chance.random() < 0.9 or "{" in line.text
            lines = [self._filled(line._replace(text=page), own)] * has_top + above + lines
        before, value, after = re.split(r"[\[\]]", "\n".join(lines))
        return before + value + after, Mention(len(before), len(before) + len(value), value)

    def _filled(self, line: _Line, own: str) -> str:
        other = self._chance.choice([name for name in self._wording["values"]["name"] if name != own])
        kept = {"own": own, "name": other}
        text = line.text.replace(" // ", "\n").replace("@", f"{{{line.kind}}}")
        return re.sub(r"\{(\w+)\}", lambda slot: kept.get(slot[1]) or self._value(slot[1]), text)

    def _value(self, kind: str) -> str:
        pattern = self._chance.choice(self._wording["values"][kind])
        return re.sub("[#~]", lambda digit: str(self._chance.randint(digit[0] == "~", 9)), pattern)

    def _subject(self, role: str, right: bool) -> str:
        name, *descriptions = _items(role)
        if self._chance.random() < _NAME_ONLY[right]:
            return Claim("", name, "").subject
        description = self._chance.choice(descriptions)
        if description.endswith("?"):
            return description
        return str(self._chance.choice(self._wording["descriptions"]).format(description))
