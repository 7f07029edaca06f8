"""Units of measure, so that `2.5 kg` is `2500 g` and is not `2.5 lb`."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from twinbench.values.cldr import unit_words
from twinbench.values.convention import LETTER, Convention, any_of


class Unit(NamedTuple):
    dimension: str
    size: Decimal


# Spellings are folded, and each may take a plural ending.
_SIZES = {
    "time": {
        "0.001": "ms, millisecond, millisekunde",
        "1": "s, sec, second, sek, sekunde, 秒, 秒間",
        "60": "min, minute, minuto, minuti, 分, 分間",
        "3600": "h, hr, hour, heure, hora, uren, gio, std, stunde, 時間",
        "86400": "d, day, tag, tage, 日, 日間",
        "604800": "wk, week, woche, 週, 週間",
        "2629746": "mo, month, monat, monate, ヶ月, か月, カ月, ヵ月, ケ月, ヶ月間, か月間",
        "31556952": "y, yr, year, jahr, jahre, 年, 年間",
    },
    "mass": {
        "0.001": "mg, milligram, milligramm",
        "1": "g, gram, gramm, グラム",
        "1000": "kg, kilo, kilogram, kilogramm, キログラム",
        "1000000": "t, tonne",
        "28.349523125": "oz, ounce",
        "453.59237": "lb, pound",
    },
    "length": {
        "0.001": "mm, millimeter, millimetre",
        "0.01": "cm, centimeter, centimetre, zentimeter, センチ",
        "1": "m, meter, metre, メートル",
        "1000": "km, kilometer, kilometre, キロメートル",
        "0.0254": "in, inch, inches, zoll, インチ",
        "0.3048": "ft, foot, feet",
        "0.9144": "yd, yard",
        "1609.344": "mi, mile, meile",
    },
    "area": {
        "1": "m², m2, ㎡, qm, sqm, sq m, square meter, square metre, quadratmeter, 平米, 平方メートル",
        "0.09290304": "ft², ft2, sqft, sq ft, sq. ft, square foot, square feet",
        "4046.8564224": "acre",
        "10000": "ha, hectare, hektar",
    },
    "volume": {
        "0.001": "ml, milliliter, millilitre",
        "0.01": "cl",
        "1": "l, liter, litre, リットル",
        "0.0295735295625": "fl oz, fl. oz",
        "3.785411784": "gal, gallon",
    },
    "data": {"1": "kb, kilobyte", "1e3": "mb, megabyte", "1e6": "gb, gigabyte", "1e9": "tb, terabyte"},
    "energy": {"1": "kj, kilojoule", "4.184": "kcal, cal, calorie, kilocalorie, kalorie, キロカロリー"},
    "electric energy": {"1": "wh", "1000": "kwh"},
    "charge": {"1": "mah", "1000": "ah"},
    "power": {"1": "w, watt", "1000": "kw, kilowatt", "745.7": "hp, horsepower", "735.5": "ps"},
    "voltage": {"1": "v, volt", "1000": "kv"},
    "frequency": {"1": "hz", "1e3": "khz", "1e6": "mhz", "1e9": "ghz"},
    "speed": {"1": "km/h, kmh, kph", "1.609344": "mph"},
    "celsius": {"1": "°c, ℃, celsius, degrees celsius"},
    "fahrenheit": {"1": "°f, ℉, fahrenheit, degrees fahrenheit"},
    "percent": {"1": "%, percent, per cent, prozent, パーセント"},
}
UNITS = {
    spelling: Unit(dimension, Decimal(size))
    for dimension, sizes in _SIZES.items()
    for size, spellings in sizes.items()
    for spelling in spellings.split(", ")
}
IN_OUR_TABLES = ("en", "de", "ja")
# Other languages take these units from CLDR.
_IN_CLDR = {
    "duration": "second minute hour day week month year",
    "mass": "milligram gram kilogram tonne ounce pound",
    "length": "millimeter centimeter meter kilometer inch foot mile",
    "area": "square-meter square-foot hectare",
    "volume": "milliliter liter",
    "digital": "kilobyte megabyte gigabyte terabyte",
    "energy": "kilojoule kilocalorie",
    "power": "watt kilowatt",
    "electric": "volt",
    "concentr": "percent",
}
COUNTED = re.compile(
    r"\s?(?:[泊食名人個枚本点回]|(?:night|person|people|guest|item|pack|piece|nacht|stuck)[a-z]{0,2}\b)"
)
"""What a price is for, as in "$379 for 2 nights" and 1泊2食付."""


@lru_cache(maxsize=256)
def _units(convention: Convention) -> tuple[dict[str, Unit], re.Pattern[str]]:
    units, locale = dict(UNITS), convention.locale
    for category, names in () if locale.language in IN_OUR_TABLES else _IN_CLDR.items():
        for name in names.split():
            for word in unit_words(f"{category}-{name}", locale):
                # A lone letter is often a word: Spanish "2 a 3" has no years in it.
                if name == "hour" or not (word in UNITS or re.fullmatch(r"[a-z\W]?", word)):
                    units[word] = UNITS[name.replace("-", " ")]
    # "in" is a unit only where no word follows: not in "12 in stock".
    start = r"(?:\s?\(|[\s-]|[个個])?(?!in\s+\w)"
    ending = "(?:(?<=[a-z]{2})[sn]|(?<=[а-я]{4})[а-я]{1,2})?"
    return units, re.compile(rf"{start}({any_of(units)}){ending}(?!(?<={LETTER}){LETTER})")


def unit_at(folded: str, position: int, convention: Convention) -> tuple[Unit | None, int]:
    """The unit written at `position`, if any, and where it ends."""
    units, pattern = _units(convention)
    match = pattern.match(folded, position)
    return (units[re.sub(r"\s", " ", match[1])], match.end()) if match else (None, position)
