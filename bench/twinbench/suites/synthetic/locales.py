"""How each locale writes numbers, dates and phones. Spelled out here, since CLDR data changes by release."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from twinbench.suites.synthetic import name_pieces


@dataclass(frozen=True)
class Locale:
    names: name_pieces.NamePieces
    separators: str
    """For thousands, then decimals."""
    currency: str
    money: str
    months: list[str]
    short_months: list[str]
    weekdays: list[str]
    dates: Mapping[str, str]
    year_month: str
    clock: str
    units: Mapping[str, tuple[str, str, str]]
    """One, several, and the abbreviation."""
    space: str
    calling_code: str
    phones: tuple[str, ...]
    """Ranges that reach nobody, as code patterns."""
    postcode: str
    street: str
    company_suffixes: tuple[str, ...]


def _words(text: str) -> list[str]:
    return text.split()


_MONTHS = _words("January February March April May June July August September October November December")

_US = Locale(
    names=name_pieces.ENGLISH,
    separators=",.",
    currency="USD",
    money="{symbol}{number}",
    months=_MONTHS,
    short_months=[month[:3] for month in _MONTHS],
    weekdays=_words("Monday Tuesday Wednesday Thursday Friday Saturday Sunday"),
    dates={
        "long": "{month} {d}, {y}",
        "medium": "{mon} {d}, {y}",
        "short": "{m:02}/{d:02}/{y}",
        "full": "{weekday}, {month} {d}, {y}",
    },
    year_month="{month} {y}",
    clock="{h12}:{m:02} {half}",
    units={
        "seconds": ("second", "seconds", "sec"),
        "minutes": ("minute", "minutes", "min"),
        "hours": ("hour", "hours", "hr"),
        "days": ("day", "days", ""),
        "weeks": ("week", "weeks", ""),
        "months": ("month", "months", ""),
        "years": ("year", "years", ""),
    },
    space=" ",
    calling_code="1",
    # 555-0100 to 555-0199 are set aside for fiction in every area.
    phones=tuple(
        f"({area}) 555-01##" for area in _words("202 206 212 303 312 404 415 503 512 602 614 617 702 919")
    ),
    postcode="%####",
    street="{number} {name}",
    company_suffixes=("Inc.", "LLC", "Group", "Partners", "Co."),
)

_GB = replace(
    _US,
    currency="GBP",
    dates={
        "long": "{d} {month} {y}",
        "medium": "{d} {mon} {y}",
        "short": "{d:02}/{m:02}/{y}",
        "full": "{weekday} {d} {month} {y}",
    },
    clock="{h:02}:{m:02}",
    calling_code="44",
    # Ofcom's numbers for drama.
    phones=("020 7946 0###", *(f"{area} 496 0###" for area in _words("0113 0114 0117 0121 0131 0141 0161"))),
    # No real postcode starts with Q.
    postcode="Q?% %??",
    company_suffixes=("Ltd", "Limited", "Group", "LLP", "plc"),
)

_DE = Locale(
    names=name_pieces.GERMAN,
    separators=".,",
    currency="EUR",
    money="{number} {symbol}",
    months=_words("Januar Februar März April Mai Juni Juli August September Oktober November Dezember"),
    short_months=_words("Jan. Feb. März Apr. Mai Juni Juli Aug. Sept. Okt. Nov. Dez."),
    weekdays=_words("Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag"),
    dates={
        "long": "{d}. {month} {y}",
        "medium": "{d}. {mon} {y}",
        "short": "{d:02}.{m:02}.{y}",
        "full": "{weekday}, {d}. {month} {y}",
    },
    year_month="{month} {y}",
    clock="{h:02}:{m:02} Uhr",
    units={
        "seconds": ("Sekunde", "Sekunden", "Sek."),
        "minutes": ("Minute", "Minuten", "Min."),
        "hours": ("Stunde", "Stunden", "Std."),
        "days": ("Tag", "Tage", ""),
        "weeks": ("Woche", "Wochen", ""),
        "months": ("Monat", "Monate", ""),
        "years": ("Jahr", "Jahre", ""),
    },
    space=" ",
    calling_code="49",
    # The Bundesnetzagentur's numbers for drama.
    phones=("030 23125###", "040 66969###", "069 90009###", "089 99998###", "0221 4710###"),
    postcode="%####",
    street="{name} {number}",
    company_suffixes=("GmbH", "AG", "GmbH & Co. KG", "KG"),
)

_JP = Locale(
    names=name_pieces.JAPANESE,
    separators=",.",
    currency="JPY",
    money="{number}{symbol}",
    months=[f"{month}月" for month in range(1, 13)],
    short_months=[f"{month}月" for month in range(1, 13)],
    weekdays=list("月火水木金土日"),
    dates={
        "long": "{y}年{m}月{d}日",
        "medium": "{y}.{m:02}.{d:02}",
        "short": "{y}/{m:02}/{d:02}",
        "full": "{y}年{m}月{d}日（{weekday}）",
    },
    year_month="{y}年{m}月",
    clock="{h}:{m:02}",
    units={
        "seconds": ("秒", "秒", ""),
        "minutes": ("分", "分", ""),
        "hours": ("時間", "時間", ""),
        "days": ("日間", "日間", "日"),
        "weeks": ("週間", "週間", ""),
        "months": ("か月", "か月", "ヶ月"),
        "years": ("年", "年", ""),
    },
    space="",
    calling_code="81",
    # Japan reserves no range, but no Tokyo exchange starts with 0.
    phones=("03-0###-####",),
    postcode="%##-####",
    street="{name}{block}-{number}",
    company_suffixes=("株式会社", "工業株式会社", "商事株式会社", "合同会社"),
)

LOCALES = {"en_US": _US, "en_GB": _GB, "de_DE": _DE, "ja_JP": _JP}
