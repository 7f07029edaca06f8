import re

import phonenumbers
import pytest
import yaml
from pydantic import TypeAdapter

from twinbench import InputError
from twinbench.suites.synthetic.generators import RecipeEntry, draw_values
from twinbench.suites.synthetic.locales import LOCALES
from twinbench.suites.synthetic.templates import Templates
from twinbench.values.compare import is_value, same_value


def draws(text, locale="en_US", count=1):
    recipes = TypeAdapter(dict[str, RecipeEntry]).validate_python(yaml.load(text, yaml.BaseLoader))
    fill = Templates().text
    return [draw_values(recipes, str(key), locale, fill) for key in range(count)]


@pytest.mark.parametrize(
    ("recipe", "expected"),
    [
        ("money, min: 1299, max: 1299", ["$1,299.00", "£1,299.00", "1.299,00 €", "1,299円"]),
        ("money, min: 5, max: 5, currency: USD, cents: 50", ["$5.50", "$5.50", "5,50 $", "$5.50"]),
        ("number, min: 2.5, max: 2.5, unit: '%'", ["2.5%", "2.5%", "2,5 %", "2.5%"]),
        ("number, min: 2019, max: 2019, grouped: no", ["2019"] * 4),
        ("duration, min: 61, max: 61", ["1 hour 1 minute"] * 2 + ["1 Stunde 1 Minute", "1時間1分"]),
        ("duration, min: 2, max: 2, unit: weeks", ["2 weeks", "2 weeks", "2 Wochen", "2週間"]),
        (
            "date, min: 2021-03-04, max: 2021-03-04, format: full",
            [
                "Thursday, March 4, 2021",
                "Thursday 4 March 2021",
                "Donnerstag, 4. März 2021",
                "2021年3月4日（木）",
            ],
        ),
        ("time, min: '0:05', max: '0:05'", ["12:05 AM", "00:05", "00:05 Uhr", "0:05"]),
    ],
)
def test_local_formats(recipe, expected):
    assert [draws(f"a: {{make: {recipe}}}", locale)[0]["a"] for locale in LOCALES] == expected


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize(
    ("type", "options", "forms"),
    [
        ("money", "min: 1, max: 99999", ["symbol", "code"]),
        ("date", "min: 2000-01-01, max: 2030-01-01", ["medium", "short", "full", "machine"]),
        ("duration", "min: 1, max: 600", ["short", "flat", "machine"]),
        ("phone", "", ["international", "machine"]),
        ("person", "", []),
    ],
)
def test_the_scorer_reads_every_form_as_the_same_value(locale, type, options, forms):
    for drawn in draws(f"a: {{make: {type}, {options}}}", locale, 15):
        value = drawn["a"]
        assert is_value(value, type=type, locale=locale), value
        for form in forms:
            assert same_value(getattr(value, form), value, type=type, locale=locale), (value, form)


def test_relative_values_keep_their_distance():
    recipes = """
    a: {make: money, min: 100, max: 200}
    more: {make: money, above: a, min: 5, max: 9}
    less: {make: money, below: a, min: 5, max: 9}
    double: {make: money, times: a, min: 1.9, max: 2.1}
    """
    for drawn in draws(recipes, count=30):
        a, more, less, double = (float(value.machine) for value in drawn.values())
        assert 5 <= more - a <= 9
        assert 5 <= a - less <= 9
        assert 1.89 <= double / a <= 2.11


def test_count_and_unlike_give_different_values():
    for drawn in draws("a: [x, y, z]\nb: {make: choice, of: [x, y, z], count: 2, unlike: a}", count=10):
        assert sorted([drawn["a"], *drawn["b"]]) == ["x", "y", "z"]
    with pytest.raises(InputError, match="too few different values"):
        draws("a: {make: choice, of: [x, y], count: 3}")


@pytest.mark.parametrize("locale", LOCALES)
def test_names_are_many_and_their_addresses_plain(locale):
    drawn = draws("person: {make: person}\nfirm: {make: company}", locale, 200)
    assert len({values["person"] for values in drawn}) > 190
    assert len({values["firm"] for values in drawn}) > 190
    for values in drawn:
        assert re.fullmatch(
            r"[a-z]+\.[a-z]+@[a-z]+\.example", f"{values['person'].user}@{values['firm'].domain}"
        )


@pytest.mark.parametrize(
    ("locale", "reserved"),
    [
        ("en_US", r"\+1\d{3}55501\d\d"),
        ("en_GB", r"\+44(2079460|1\d\d4960)\d{3}"),
        ("de_DE", r"\+49(3023125|4066969|6990009|8999998|2214710)\d{3}"),
    ],
)
def test_phones_are_in_the_ranges_for_fiction(locale, reserved):
    assert all(re.fullmatch(reserved, drawn["a"].machine) for drawn in draws("a: {make: phone}", locale, 40))


def test_japanese_phones_are_unassigned():
    for drawn in draws("a: {make: phone}", "ja_JP", 40):
        assert not phonenumbers.is_valid_number(phonenumbers.parse(drawn["a"].machine))


def test_another_locale_has_lists_and_codes_only():
    assert re.fullmatch(r"[A-Z]-[1-9]\d", draws("a: {make: code, pattern: '?-%#'}", "fr_FR")[0]["a"])
    with pytest.raises(InputError, match="in fr_FR, use a list or a code"):
        draws("a: {make: person}", "fr_FR")
