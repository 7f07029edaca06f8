"""Free text and people's names, which have no shape and are compared by their letters."""

import re
import sys
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from twinbench.values.convention import fold, single_spaced
from twinbench.values.remembering import remembered

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})
# Punctuation matters only in "C++", "C#", "A-" and between digits.
_TOKEN = re.compile(
    r"[^\W_]+|(?<=\w)[+#]+|(?<=\d)[.,:/](?=\d)|(?<=\d)(?<!\d{3})-(?=\d\d?\b)|(?<=\b[a-z])-$|^-(?=\d)|[$€£¥%]"
)
_AND = re.compile(r"\s(?:and|und)\s")
_ARTICLE = re.compile(r"^\W*(?:(?:at|im)\s)?(?:the\s|v(?=\d)|version\s)?")
TITLES = (
    *("mr", "mrs", "ms", "mx", "miss", "sir", "dame", "herr", "frau"),
    *("dr", "prof", "professor", "doctor", "rev"),
)
DEGREES = ("phd", "md", "mba", "esq", "jr", "sr")
_TITLES_ABROAD = (
    r"dra|dr\.a|dre|drs|mme|mlle|madame|monsieur|m(?=\.)|me|pr|sra?|srta|senora?|dona|profa|lic|ing|eng|mgr|mag"
    r"|dott(?:\.ssa)?|prof\.ssa|sig(?:\.ra)?|avv|dhr|mevr|mw|ir|pani?|hab|rer|nat|phil|docteur|doctora|д-р"
)
_BEFORE_NAME = re.compile(
    rf"""^\W*(?:
        (?:(?:written|posted|published|words|story|text|article|recipe|reported|geschrieben|verfasst)\s)?
        (?:by|von(?=\s\S+\s))\b[\s:]+
      | (?:author|byline|writer|autor|autorin|text|著者|筆者|執筆者?|文|記者|记者|作者|글)\s?[:/・=]\s?
      | (?:aut(?:eur|rice|or[ae]?)|texte?o?|testo|tekst|yazar|penulis|forfatter|автор|текст)\s?:\s?
      | (?:(?:\w+\s){{0,2}}?(?:par|por|door|przez)
        | (?:(?:scritto|articolo|a\scura|texto|texte|skrevet|skriven)\s)?
          (?:di|da|de|av|af|oleh))[\s:]+(?=\S+\s\S)
      | (?:{_TITLES_ABROAD})(?:\.\s?|\s)(?=\S+\s\S)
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
    r"|\s?\(?(?:さん|氏|様|先生|記者|著|记者|기자|tarafından)\)?)+$"
)
_AFFILIATION_STARTS = re.compile(r"[,|/·•(]|\s[-–—]\s|\s(?=(?:for|of|at|für|pour|para)\s)")
_ORGANISATION = re.compile(
    r"""^(?:the|for|of|at|fur|pour|para|le|la|les|el|il|al|der|die|das)\s
    | ^(?:special|registered|certified|licensed)\s | ^@\w+\Z | \w\.(?:com|org|net)\b
    | \b(?:press|presse|news|times|post|journal|magazine?|daily|weekly|herald|tribune|gazette|courier
      |review|today|media|agency|agence|agencia|radio|tv|network|staff|desk|bureau|insider|globe|chronicle
      |observer|wire|reuters|bloomberg|images|finance|business|sports
      |universit\w+|college|institute?|hospital|clinic|inc|ltd|gmbh|\w*zeitung|redaktion)\b""",
    re.VERBOSE,
)
_INITIALISMS = re.compile(
    r"(?:[A-Z][A-Za-z]?[A-Z.-]{1,6}|(?:[A-Z]{2,3} ){1,3}[A-Z]{2,3}|[A-Z][a-z]{0,4}\.?[A-Z]\.?|[BM]\.?Sc\.?)"
)
_NO_AFFILIATION = re.compile(
    r"\b(?:jr|sr|i{2,3}|iv|junior|senior$|and|und|or|oder|et|others|not|maybe|probably|possibly|unknown|guess)\b|[&;?]"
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


def same_person(said: str, shown: str) -> bool:
    """Either may add an outlet or a credential; only the answer any one word, for "Van Dyke, Mara"."""
    given = spellings(said, True) | spellings(_unaffiliated(said, any_word=True), True)
    return not given.isdisjoint(
        spellings(shown, True) | spellings(_unaffiliated(shown, any_word=False), True)
    )


def _unaffiliated(text: str, *, any_word: bool) -> str:
    """The name alone, unless what follows it may be a second person."""
    name, *others = _AFFILIATION_STARTS.split(text)
    if not others:
        return text
    parts = [part.strip(") ") for part in others]
    is_affiliated = all(
        not _NO_AFFILIATION.search(fold(part))
        and (
            _ORGANISATION.search(fold(part))
            or _INITIALISMS.fullmatch(part)
            or re.match(r"[A-Z]{3,5} [A-Z][a-z]", part)
            or re.fullmatch(_ROLE, fold(part))
            or (any_word and " " not in part and not part.islower())
        )
        for part in parts
    )
    return name.strip() if is_affiliated and (" " in name.strip() or _JAPANESE.search(name)) else text


def is_one_person(text: str) -> bool:
    return any(map(str.isalpha, text)) and not _SEVERAL_PEOPLE.search(_bare_name(fold(text)))


def find_names(text: str) -> Iterator[tuple[int, int]]:
    """Runs of capitalised words: the most that a name or a title shows of itself."""
    return (match.span() for match in _NAME.finditer(text))


def find_spelling(text: str, value: str, person: bool) -> Iterator[tuple[int, int]]:
    folded, unmarked = _folded(text)
    # Most values sought are on the page nowhere, and compiling a pattern costs more than looking.
    if not any(
        all(word in unmarked for word in words if word.isascii()) for _, words in _variants(value, person)
    ):
        return iter(())
    pattern = _pattern(value, person, _JAPANESE.search(text) is not None)
    return (match.span() for match in pattern.finditer(folded)) if pattern else iter(())


@remembered(lambda texts: sum(map(sys.getsizeof, set(texts))))
def _folded(text: str) -> tuple[str, str]:
    """The text folded, and the same without the accents and soft hyphens that may stand inside a word."""
    folded = fold(text)
    return folded, re.sub("[\u0300-\u036f\u00ad]", "", folded)


def _variants(value: str, person: bool) -> Iterator[tuple[str, list[str]]]:
    """The part of the value that must be found, and its words, with umlauts as they are and spelled out."""
    for variant in dict.fromkeys([value, value.translate(_UMLAUTS)]):
        folded = single_spaced(fold(unicodedata.normalize("NFC", variant)))
        core = (_bare_name(folded) if person else re.sub(r"^the\s", "", folded)) or folded
        yield core, _TOKEN.findall(_AND.sub(" ", core)) or core.split()


@lru_cache(maxsize=1024)
def _pattern(value: str, person: bool, among_japanese: bool) -> re.Pattern[str] | None:
    choices = []
    for core, words in _variants(value, person):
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
