"""The seeded site around a page in `wild`: its dice, and its words, which must never answer."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from pathlib import Path

from twinbench.content import content_files, only
from twinbench.fields import ValueType
from twinbench.files import InputModel
from twinbench.suites.synthetic.drawing import Draw, Value
from twinbench.suites.synthetic.generators import RecipeEntry, listed
from twinbench.suites.synthetic.locales import LOCALES
from twinbench.suites.synthetic.rendering import Draft
from twinbench.yaml_files import read_yaml

_WORD = re.compile(r"[\u30a0-\u9fff]{2,}|[^\W\d_\u3040-\u9fff]{3,}")
_STEM_LENGTH = 5
_EMPTY_WORDS = frozenset(
    "the this that its and for with who how was our you your yours are from now per current name der die "  # noqa: SIM905
    "das von für".split()
)
# The site's own contact details could pass for those of whatever the page is about.
_CONTACTS = ("phone", "email", "url")


class Words(InputModel):
    """A file in `traps/surroundings/`, named for its language."""

    values: dict[str, RecipeEntry]
    lookalikes: dict[ValueType, list[str]]
    topics: list[list[str]]
    sites: dict[str, dict[str, list[str]]]


@lru_cache(maxsize=16)
def _read_words(path: Path) -> Words:
    return read_yaml(path, Words, as_typed=True)


class Site(Mapping[str, Value]):
    """What the site's templates draw from. Each look-up, such as `site.person`, gives a new value."""

    def __init__(self, draft: Draft) -> None:
        page_type = draft.trap.page_type
        files = content_files("traps/surroundings", ".yaml", ".yml", key=lambda path: path.stem)
        language = page_type.language if page_type.language in files else "en"
        locale = page_type.file.locale if page_type.file.locale in LOCALES else "en_US"
        self._draft = draft
        self.words = _read_words(only(language, files[language]))
        self.kind = page_type.file.wild.site
        self.dice = Draw(f"{draft.key}/the site", locale, {}, draft.templates.text)

    def __getitem__(self, name: str) -> Value:
        return listed(self.words.values[name].make(self.dice))[0]

    def __iter__(self) -> Iterator[str]:
        return iter(self.words.values)

    def __len__(self) -> int:
        return len(self.words.values)

    def say(self, part: str) -> str:
        """One wording of a heading or a button."""
        return self._filled(self.dice.pick(self._wordings(part)))

    def some(self, part: str, least: int, most: int) -> list[str]:
        """Different statements of a part, none of which could answer the question."""
        fitting = self.dice.shuffled(filter(self.may_say, self._wordings(part)))
        return [self._filled(text) for text in fitting[: least + self.dice.below(most - least + 1)]]

    def may_say(self, text: str) -> bool:
        return not self._subject.search(text.lower())

    def _wordings(self, part: str) -> list[str]:
        return self.words.sites.get(self.kind, {}).get(part, []) + self.words.sites["any"].get(part, [])

    def _filled(self, text: str) -> str:
        return self._draft.templates.text(text, self)

    @cached_property
    def _subject(self) -> re.Pattern[str]:
        """Finds any word of the target's name, description or labels, and any other of the same topic."""
        trap = self._draft.trap
        contact = trap.target.type if trap.target.type in _CONTACTS else ""
        asked = " ".join((trap.entry.field, trap.target.description, *trap.labels, contact)).lower()
        stems = {word[:_STEM_LENGTH] for word in _WORD.findall(asked) if word not in _EMPTY_WORDS}
        topics = [topic for topic in self.words.topics if stems & {word[:_STEM_LENGTH] for word in topic}]
        stems.update(word[:_STEM_LENGTH] for topic in topics for word in topic)
        return re.compile(f"(?<![a-z])(?:{'|'.join(map(re.escape, stems)) or '(?!)'})")
