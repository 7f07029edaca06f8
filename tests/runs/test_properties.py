"""No reply, value or page can crash the parsers, and spelling never changes an outcome."""

import json
from datetime import date, datetime
from typing import get_args

import pytest
from babel.dates import format_date, format_datetime
from babel.numbers import format_compact_decimal, format_currency, format_decimal
from babel.units import format_unit
from hypothesis import given
from hypothesis import strategies as st

from tests.support.hard_text import HARD_PAGES, HARD_REPLIES, TRUTHS
from twinbench import grade
from twinbench.runs.grading import Outcome
from twinbench.values.compare import is_value, same_value
from twinbench.values.mentions import find_mentions, find_values

REPLY_PIECES = [
    "{",
    "}",
    "[",
    "]",
    '"',
    "'",
    "\\",
    ":",
    ",",
    '"x"',
    "null",
    "1",
    "<think>",
    "</think>",
    "```",
    "//",
]
VALUE_PIECES = [
    *"0139.,-/: $€%½²万十年月日分@+()İß\n",
    "000",
    "2021",
    "March",
    "PT",
    "H",
    "min",
    "k",
    "令和",
    "http://",
]

locales = st.sampled_from(["en_US", "en_GB", "de_DE", "ja_JP", "fr_FR", "de_CH", "en_IN"])
texts = st.text() | st.lists(st.sampled_from(VALUE_PIECES), max_size=14).map("".join)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["x", "value", "type", "unit"]), inner),
    max_leaves=6,
)


def grade_x(reply, type="money", present=True):
    return grade(
        reply, field="x", type=type, truth=TRUTHS[type] if present else None, decoy="7", fields=["x"]
    )


@given(st.text() | st.lists(st.sampled_from(REPLY_PIECES)).map("".join))
def test_any_text_gets_an_outcome(reply):
    assert grade_x(reply).outcome in get_args(Outcome)


@pytest.mark.parametrize("type", TRUTHS)
@given(value=json_values)
def test_the_twins_agree_on_whether_a_value_was_given(type, value):
    reply = json.dumps({"x": value})
    on_present = {
        "abstained": {"missed"},
        "fabricated": {"correct", "missed", "wrong"},
        "unusable": {"unusable"},
    }
    assert grade_x(reply, type).outcome in on_present[grade_x(reply, type, present=False).outcome]


@given(
    json_values,
    st.sampled_from(["```json\n%s\n```", "So: %s Done.", "<think>{</think>%s", '{"data": %s}', "[%s]"]),
)
def test_wrapping_changes_nothing(value, wrapping):
    reply = json.dumps({"x": value})
    assert grade_x(wrapping % reply).outcome == grade_x(reply).outcome


@given(json_values, st.data())
def test_a_cut_off_reply_is_never_repaired(value, data):
    reply = json.dumps({"inner": {"x": 379}, "x": value})
    assert grade_x(reply[: data.draw(st.integers(0, len(reply) - 1))]).outcome == "unusable"


@pytest.mark.parametrize("type", TRUTHS)
@given(text=texts, locale=locales)
def test_mentions_point_into_the_text(type, text, locale):
    found = find_values(text, type=type, locale=locale) + find_mentions(text, text, type=type, locale=locale)
    assert all(one.text and text[one.start : one.end] == one.text for one in found)
    assert same_value(text, text, type=type, locale=locale) or not is_value(text, type=type, locale=locale)


@given(st.decimals(0, 10**9, places=2), st.sampled_from(["USD", "EUR", "GBP", "CHF"]), locales)
def test_money_as_cldr_writes_it(amount, currency, locale):
    shown = format_currency(amount, currency, locale=locale)
    assert same_value({"amount": float(amount), "currency": currency}, shown, type="money", locale=locale)
    assert not same_value(float(amount + 1), shown, type="money", locale=locale)


@given(st.decimals(-(10**7), 10**7, places=3), locales)
def test_numbers_as_cldr_writes_them(number, locale):
    assert same_value(float(number), format_decimal(number, locale=locale), type="number", locale=locale)


@given(
    st.dates(date(1970, 1, 1), date(2060, 1, 1)),
    st.sampled_from(["short", "medium", "long", "full"]),
    locales,
)
def test_dates_as_cldr_writes_them(day, style, locale):
    assert same_value(day.isoformat(), format_date(day, style, locale), type="date", locale=locale)


@pytest.mark.parametrize(
    "locale",
    [
        "es",
        "pt_BR",
        "fr",
        "it",
        "nl",
        "pl",
        "ru",
        "tr",
        "sv",
        "da",
        "fi",
        "cs",
        "id",
        "vi",
        "ko",
        "zh",
        "zh_TW",
        "hi",
        "th",
    ],
)
def test_each_languages_words_as_cldr_writes_them(locale):
    moment = datetime(2023, 9, 13, 14, 5)
    written = [
        ("date", "2023-09-13", format_datetime(moment, style, locale=locale)) for style in ("medium", "long")
    ]
    for style in ("long", "short"):
        written.append(("money", 3_000_000, format_compact_decimal(3e6, format_type=style, locale=locale)))
        parts = (
            format_unit(2, "duration-hour", style, locale=locale),
            format_unit(5, "duration-minute", style, locale=locale),
        )
        written.append(("duration", 125, " ".join(parts)))
    assert [
        shown for type, value, shown in written if not same_value(value, shown, type=type, locale=locale)
    ] == []


@pytest.mark.parametrize("name", HARD_REPLIES)
def test_a_megabyte_of_junk_is_unusable(name):
    assert grade_x(HARD_REPLIES[name](1_000_000)).outcome == "unusable"


@pytest.mark.parametrize("type", TRUTHS)
def test_a_value_is_found_after_junk(type):
    junk = "\n\n".join(make(5_000) for make in HARD_PAGES.values())
    found = find_mentions(f"{junk}\n\nhere: {TRUTHS[type]}", TRUTHS[type], type=type)
    assert [one.text for one in found] == [TRUTHS[type]]
