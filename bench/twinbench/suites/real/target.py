"""The value to cut, and the words that pages put around values of its kind."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import Any

from twinbench.adapters.schema_org import property_of
from twinbench.fields import Field, ValueType, path_of
from twinbench.suites.real.markup import Span
from twinbench.values.compare import is_value, same_value, values_in
from twinbench.values.convention import any_of, convention_of
from twinbench.values.free_text import TITLES
from twinbench.values.mentions import find_mentions
from twinbench.values.money import mark_pattern

GAP = r"[^\S\n]*+"
"""Any space within a line, inline tags included."""
ASIDE = r"(?:\([^\d()\n]{1,30}\) ?)?"
"""What a label may add in brackets, as in "Price (incl. VAT):"."""
LETTER = r"[^\W\d_]"
# Scripts written without spaces have no word boundaries to respect.
# They have no letter case either, and folding their range is most of the time to compile a pattern.
WORD_START = r"(?-i:(?<![^\W_])|(?<=[\u3040-\u9fff])|(?=[\u3040-\u9fff]))"
WORD_END = r"(?-i:(?![^\W_])|(?<=[\u3040-\u9fff])|(?=[\u3040-\u9fff]))"

CURRENCY = mark_pattern()

# A label is a run of these words, with at least one from the value's type or from the field's name.
_FILLERS = (
    "the our your my this a all more other view see show read is was us me on current special regular sale "
    "list total new last der die das unser ihr dein alle mehr weitere zeige ist le la les tous voir ver "
    "todas todos las los el written posted published updated edited reviewed created submitted words story "
    "post posts article articles stories blog beitrag beiträge artikel geschrieben veröffentlicht verfasst "
    "erstellt écrit publié escrito publicado noticias scritto pubblicato geschreven "
    "photo picture portrait avatar"
)
_LABELS: dict[ValueType, str] = {
    "text": "",
    "boolean": "",
    "enum": "availability stock status condition verfügbarkeit zustand",
    "person": (
        "by of from author byline reporter writer about copyright © (c) von autor autorin verfasser über "
        "text par de auteur autrice por autora di autore door av af przez teksti kirjoittaja 著者 作者 文"
    ),
    "money": (
        "price cost amount now only just for at of from pay preis jetzt nur für ab um prix pour à precio "
        "por desde prezzo prijs voor pris hinta cena цена "
        "価格 販売価格 値段 税込 售價 售价 价格 價格 網路價 מחיר רק"
    ),
    "date": (
        "date dated on at since until from posted published updated datum stand am vom seit bis "
        "veröffentlicht aktualisiert le du publié fecha el publicado il op 日付 公開日 投稿日 更新日"
    ),
    "duration": "duration time length runtime takes in for about dauer zeit ca. durée duración 所要時間",
    "number": "",
    "email": "email e-mail mail contact write at to kontakt unter an courriel correo メール",
    "phone": "phone telephone tel tel. call ph. at on telefon fon unter téléphone tél. "
    "teléfono 電話 電話番号",
    "url": "website web site homepage url link visit at webseite internet unter",
}
# Labels that belong to one schema.org property, as patterns.
_PROPERTY_LABELS = {
    "sku": r"sku|asin|(?:item|article|product|catalogue|cat\.|stock) ?(?:no|number|code|id|#)"
    r"|art(?:ikel)?[.-]* ?n(?:r|ummer)|r[eé]f(?:[eé]rence|er[eê]ncia)?|k[oó]d"
    r"|c[oó]d(?:igo|ice)?(?: (?:art[ií]c[ou]lo|prod\w+))?|品番|商品(?:コード|番号|編號|编号)",
    "gtin": "gtin|ean|upc|barcode|jan",
    "brand": "brand|manufacturer|marke|hersteller|marque|fabricant|marca|merk|ブランド|品牌",
}
_CODE_AFTER_LABEL = r"(?![a-z])[.:：#| \u200e\u200f]*+\s?((?=[\w./-]*\d\d)[a-z\d][a-z\d_./-]{1,30}[a-z\d])"
_NAME_AFTER_LABEL = r"[ \u200e\u200f]*+[:：][| \u200e\u200f]*+(\w[^\n|]{0,39})(?<! ) ?(?:\||$)"
# Parts of keys, classes and parameter names under which markup keeps a value of each type.
_KEYS: dict[ValueType, str] = {
    "text": "",
    "boolean": "",
    "enum": "",
    "person": "auth|auteur|autor|name|user|profil|creator|writer|byline|contributor|aulast|aufirst|twitter",
    "money": "pri[csxj]|preis|precio|prezzo|amount|cost|total|revenue|cents|minor|fee|salary",
    "date": "date|time|publish|creat|modif|updat|start|post|datum|_at|stamp",
    "duration": "duration|time|length|dauer|minutes|seconds",
    "number": "",
    "email": "mail",
    "phone": "tel|phone",
    "url": "",
}
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thur?s?|fri|sat(?:ur)?|sun)(?:day)?|\w{3,7}tag|mittwoch"
# What is written as part of the value, before it and after it.
_AFFIXES: dict[ValueType, tuple[str, str]] = {
    "person": (
        rf"(?:{any_of(TITLES)}\.?\s{GAP})+",
        rf"['’]s\b|{GAP}(?:says|said|wrote|writes|sagt|schrieb|schreibt)(?={GAP}[:\n])"
        r"| \([^\d()\n]{3,40}\)",
    ),
    "money": (
        rf"(?:{CURRENCY}{GAP}){{1,2}}",
        rf"(?:[.,][-–—]+| cents\b)?(?:{GAP}{CURRENCY}(?![ \xa0]?\d))?(?:{GAP}\*+(?!/))?"
        rf"(?:{GAP}(?:each\b|(?:/ ?(?:month|mo|year|yr|night|stück|monat)|(?:per|pro) {LETTER}+)\b))?"
        rf"(?:{GAP}(?:in[ck]l?\.? (?:vat|tax|mwst)\b\.?|[(（]税込[)）]))?",
    ),
    "date": (
        rf"\b(?:{_WEEKDAY})\.?,?\s{GAP}(?:den\s)?",
        rf"(?:(?:T|,?{GAP}(?:at|um|à|[-–|])?{GAP})\d\d?:\d\d(?::\d\d(?:\.\d+)?)?"
        r"(?:Z|[+-]\d\d:?\d\d| [+-]\d{4}| ?[ap]\.?m\b| Uhr)?)?(?-i: (?:UTC|GMT|[A-Z]{1,2}[SDE]?T)\b)?",
    ),
    "email": ("mailto:", r"\?[\w=&;+.-]+"),
    "phone": (r"(?:tel|callto):(?://)?", ""),
}


_CODE = re.compile(r"(?=.*\d)(?=(?:.*?[^\W_]){5})[A-Za-z\d][A-Za-z\d./_-]{4,60}|[\d ]{6,20}")


def is_stock(field: Field) -> bool:
    return property_name(field) == "availability"


def property_name(field: Field) -> str:
    known = property_of(field)
    return known.name if known else ""


def labelled_values(text: str, field: Field) -> list[str]:
    """What a page's text gives under labels such as "Product code" or "Brand"."""
    name = property_name(field)
    if name not in _PROPERTY_LABELS:
        return []
    value = _NAME_AFTER_LABEL if name == "brand" else _CODE_AFTER_LABEL
    return re.findall(rf"(?<!\w)(?:{_PROPERTY_LABELS[name]}){value}", text, re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Target:
    field: Field
    value: str
    locale: str

    @classmethod
    def shown_for(cls, field: Field, value: str, locale: str) -> "Target":
        """A record may keep a value in another form than pages show it in."""
        if field.type == "boolean" and is_stock(field):
            in_stock = same_value(value, "true", type="boolean")
            return cls(replace(field, type="enum"), "InStock" if in_stock else "OutOfStock", locale)
        if field.type == "money" and field.unit == "cents" and value.isdecimal():
            return cls(replace(field, unit=None), f"{Decimal(value) / 100:.2f}", locale)
        return cls(field, value, locale)

    @property
    def reading(self) -> dict[str, Any]:
        """How the lexicon is to read values of this field."""
        field = self.field
        return {"type": field.type, "locale": self.locale, "unit": field.unit, "options": field.options}

    @property
    def is_code(self) -> bool:
        """Such as a SKU."""
        return self.type == "text" and bool(_CODE.fullmatch(self.value))

    @property
    def is_proper_name(self) -> bool:
        """A brand is given away even by a class, a host or a variable that is named for it."""
        is_named = property_name(self.field) in ("brand", "manufacturer", "publisher", "seller", "name")
        return self.type == "text" and is_named and sum(map(str.isalnum, self.value)) >= 4

    @property
    def type(self) -> ValueType:
        return self.field.type

    @property
    def is_valid(self) -> bool:
        return is_value(self.value, **self.reading)

    @cached_property
    def parsed(self) -> Any:
        """The value as the reader of its type gives it. Text and names have no reader."""
        return values_in(self.value, self.type, convention_of(self.locale, self.field.unit))[0]

    def equals(self, text: str) -> bool:
        return same_value(text, self.value, **self.reading)

    def mentions(self, text: str) -> list[Span]:
        """Where prose states the value, in the spellings that scoring accepts."""
        if self.type == "boolean":
            return [span for span, said in self._flags(text) if self.equals(said)]
        return [Span(found.start, found.end) for found in find_mentions(text, self.value, **self.reading)]

    def _flags(self, text: str) -> Iterator[tuple[Span, str]]:
        """A yes or no belongs to a field only by its name: "Parking: no", "No parking" or just "Parking"."""
        answer = r"(?P<colon>\s*+[:|?])?\s*+(?P<answer>[^\n|.,;()<>\"]{1,20})?"
        pattern = rf"{WORD_START}(?P<no>(?:no|not|without|keine?|ohne) )?{self.flag_name}{WORD_END}"
        for name in re.finditer(pattern, text, re.IGNORECASE):
            after = re.compile(answer).match(text, name.end())
            if after and after["answer"] and is_value(after["answer"], type="boolean"):
                yield Span(name.start(), after.end()), after["answer"]
            elif not (after and after["colon"]):
                yield Span(*name.span()), "no" if name["no"] else "yes"

    @cached_property
    def flag_name(self) -> str:
        return r"[\s_-]?".join(word for word in self.name_words if word not in ("is", "has")) or "(?!)"

    @cached_property
    def name_words(self) -> list[str]:
        """Of a path, those that name the value: `offer.price` and `price.amount` are both a price."""
        steps = [step for step in path_of(self.field.name) if step not in ("", "amount", "value", "name")]
        name = steps[-1] if steps else self.field.name
        return re.findall(rf"{LETTER}+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower())

    @cached_property
    def keys(self) -> re.Pattern[str]:
        """Matches inside a key that suggests this field."""
        stems = [word[:5] for word in self.name_words if len(word) > 2]
        return re.compile("|".join(filter(None, [_KEYS[self.type], *stems])) or "(?!)", re.IGNORECASE)

    @cached_property
    def label_word(self) -> re.Pattern[str]:
        # "Serves" and "Servings" both label a field named servings.
        own = [rf"{word[: max(4, len(word) - 4)]}{LETTER}{{0,5}}" for word in self.name_words if word[3:]]
        words = [*own, *map(re.escape, [*self.name_words, *_LABELS[self.type].split()])]
        if labels := _PROPERTY_LABELS.get(property_name(self.field)):
            words.append(rf"(?:{labels}|by)\.?")
        return re.compile(rf"{WORD_START}(?:{'|'.join(words) or '(?!)'}){WORD_END}", re.IGNORECASE)

    @cached_property
    def label(self) -> re.Pattern[str]:
        """Matches a whole label, with its colon."""
        filler = rf"\b(?:{'|'.join(_FILLERS.split())})\b"
        word = rf"(?:{self.label_word.pattern}){GAP}{ASIDE}[:：]?{GAP}"
        return re.compile(rf"(?:{filler}{GAP}){{0,5}}{word}(?:{word}|{filler}{GAP}){{0,4}}", re.IGNORECASE)

    @cached_property
    def affixes(self) -> tuple[re.Pattern[str], re.Pattern[str]]:
        before, after = _AFFIXES.get(self.type, ("", ""))
        if self.type == "number":
            unit = re.escape(self.field.unit) if self.field.unit else "(?!)"
            scale = r"(?: ?(?:/|out of|von) ?(?:5|10|100)\b)?"
            after = rf"{scale}(?:{GAP}(?:{unit}|{self.label_word.pattern}){WORD_END})?"
        return re.compile(rf"(?:{before})\Z", re.IGNORECASE), re.compile(after, re.IGNORECASE)
