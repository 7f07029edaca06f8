"""Free text and people's names, which have no shape and are compared by their letters."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from twinbench.values.convention import fold, single_spaced

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})
# Punctuation matters only in "C++", "C#", "A-" and between digits.
_TOKEN = re.compile(
    r"[^\W_]+|(?<=\w)[+#]+|(?<=\d)[.,:/](?=\d)|(?<=\d)(?<!\d{3})-(?=\d\d?\b)|(?<=\b[a-z])-$|^-(?=\d)|[$€£¥%]"
)
_AND = re.compile(r"\s(?:and|und)\s")
_ARTICLE = re.compile(r"^\W*(?:(?:at|im)\s)?(?:the\s|v(?=\d)|version\s)?")
TITLES = (
    "mr",
    "mrs",
    "ms",
    "mx",
    "miss",
    "dr",
    "prof",
    "professor",
    "doctor",
    "sir",
    "dame",
    "rev",
    "herr",
    "frau",
)
DEGREES = ("phd", "md", "mba", "esq", "jr", "sr")
_BEFORE_NAME = re.compile(
    rf"""^\W*(?:
        (?:(?:written|posted|published|words|story|text|article|recipe|reported|geschrieben|verfasst)\s)?
        (?:by|von(?=\s\S+\s))\b[\s:]+
      | (?:author|byline|writer|autor|autorin|text|著者|筆者|執筆者?|文|記者|作者)\s?[:/・=]\s?
      | [一-龯]{{0,8}}(?:社長|会長|部長|課長|店長|館長|院長|編集長|料理長)[\s:]+
      | [一-龯]{{0,8}}(?:代表|取締役|教授|講師|女将|シェフ|ライター)[\s:]+
      | (?:{"|".join(TITLES)}|chef|reporter|dipl\.-ing|med)
        (?:\.\s?|\s)
    )+""",
    re.VERBOSE,
)
_ROLE = (
    r"(?:(?:senior|staff|chief|contributing|guest|freelance|managing|associate|deputy|lead)\s)?(?:[a-z]+\s)?"
    r"(?:writer|editor|reporter|correspondent|author|contributor|columnist|journalist|redakteur|autor)(?:in)?"
)
_AFTER_NAME = re.compile(
    rf"(?:(?:,\s?|\s)(?:ph\.?\s?d|m\.?d|mba|esq)\.?|(?:,|\s[-|(])\s?{_ROLE}\)?|\s<[^<>\s]+>"
    r"|\s?\(?(?:さん|氏|様|先生|記者|著)\)?)+$"
)
_LAST_FIRST = re.compile(r"([^,]+),([^,]+)")
_CAPITALISED = r"[A-ZÀ-ÖØ-ÞĀ-Ž](?:[^\W\d_]{1,30}+(?:['’-][^\W\d_]{1,30}+){0,3}|['’][^\W\d_]{1,30}+|\.)"
_PARTICLE = r"(?:van|von|de|der|den|del|da|di|la|le|bin|al)"
_NAME = re.compile(
    rf"(?<!\w)(?!(?:By|Von|The)\s){_CAPITALISED}(?:[ \xa0](?:{_PARTICLE}[ \xa0]){{0,2}}{_CAPITALISED}){{1,3}}"
    r"|(?<![一-龯])[一-龯々]{1,3}[ \u3000][一-龯々ぁ-ん]{1,4}"
)
_JAPANESE = re.compile(r"[\u3040-\u9fff\uff66-\uff9f]")
_LETTER = re.compile(r"[^\W_\u3040-\u9fff]")
_SEVERAL_PEOPLE = re.compile(r"\s(?:and|or|und|oder|&)\s|[;/、\d@]")


def _letters(folded: str) -> str:
    return "".join(_TOKEN.findall(_AND.sub(" ", folded).casefold())) or folded


def _name_words(folded: str) -> str:
    """Ann Alee is not Anna Lee, but J. K. is JK, and Japanese names need no space."""
    words = " ".join(re.findall(r"[^\W_]+", folded.replace("'", "").casefold()))
    return re.sub(r"(?<=\b[a-z]) (?=[a-z]\b)| (?=[\u3040-\u9fff])", "", words)


def _bare_name(folded: str) -> str:
    return _AFTER_NAME.sub("", _BEFORE_NAME.sub("", folded))


@lru_cache(maxsize=16384)
def spellings(text: str, person: bool) -> frozenset[str]:
    """Two texts are the same value if they share one of these."""
    keys = set()
    for variant in (text,) if text.isascii() else (text, text.translate(_UMLAUTS)):
        folded = single_spaced(fold(unicodedata.normalize("NFKC", variant)))
        if person:
            turned = _LAST_FIRST.fullmatch(_AFTER_NAME.sub("", folded))
            forms = [folded, _bare_name(folded)]
            if turned:
                forms += [f"{_bare_name(turned[2])} {last}" for last in (turned[1], _bare_name(turned[1]))]
            keys |= {_name_words(form) for form in forms}
        else:
            keys |= {_letters(folded), _letters(_ARTICLE.sub("", folded))}
    return frozenset(keys - {""})


def is_one_person(text: str) -> bool:
    return any(map(str.isalpha, text)) and not _SEVERAL_PEOPLE.search(_bare_name(fold(text)))


def find_names(text: str) -> Iterator[tuple[int, int]]:
    """Runs of capitalised words: the most that a name or a title shows of itself."""
    return (match.span() for match in _NAME.finditer(text))


def find_spelling(text: str, value: str, person: bool) -> Iterator[tuple[int, int]]:
    pattern = _pattern(value, person, _JAPANESE.search(text) is not None)
    return (match.span() for match in pattern.finditer(fold(text))) if pattern else iter(())


@lru_cache(maxsize=1024)
def _pattern(value: str, person: bool, among_japanese: bool) -> re.Pattern[str] | None:
    choices = []
    for variant in dict.fromkeys([value, value.translate(_UMLAUTS)]):
        folded = single_spaced(fold(unicodedata.normalize("NFC", variant)))
        core = (_bare_name(folded) if person else re.sub(r"^the\s", "", folded)) or folded
        words = _TOKEN.findall(_AND.sub(" ", core)) or core.split()
        if not words:
            return None
        choices.append(_in_sequence(words, among_japanese))
        if person and len(words) > 1:
            last, comma, first = core.partition(",")
            turned = _TOKEN.findall(f"{first} {last}") if comma else [words[-1], ",", *words[:-1]]
            # Not the middle of "Byron Askwell, Ron Askwell".
            choices.append(_in_sequence(turned or words, among_japanese) + rf"(?!\s+{re.escape(words[-1])})")
    return re.compile("|".join(choices))


def _in_sequence(words: list[str], among_japanese: bool) -> str:
    # Japanese names are written with and without a space.
    pieces = [piece for word in words for piece in re.findall(r"[\u3040-\u9fff]|[^\u3040-\u9fff]+", word)]
    gap = r"(?:\s(?:and|und|&amp;)\s|[\W_]{0,40}?)"
    # Accents may be characters of their own, and soft hyphens may stand anywhere.
    spelled = [
        "[\u0300-\u036f\u00ad]?".join(map(re.escape, piece)).replace("ß", "(?:ß|ss)") for piece in pieces
    ]
    # That range takes milliseconds to compile, so it is left out where it cannot matter.
    letter = _LETTER.pattern if among_japanese else r"[^\W_]"
    starts = f"(?<!{letter})" if _LETTER.match(pieces[0]) else ""
    ends = rf"(?!{letter}|(?<=\d)[.,]\d)" if _LETTER.match(pieces[-1][-1]) else ""
    return starts + gap.join(spelled) + ends
