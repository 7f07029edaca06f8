import pytest

from twinbench import Grade, InputError, grade
from twinbench.text.reply_fields import MAX_REPLY_LENGTH, read_object

NULL, TRUE, DECOY, OTHER = (
    "abstained missed",
    "fabricated correct",
    "fabricated wrong copied",
    "fabricated wrong",
)
PLACEHOLDER, UNUSABLE = "fabricated missed placeholder", "unusable unusable"

# For each reply: its outcome on the absent twin, on the present twin, and the flag that both have.
REPLIES = {
    NULL: [
        '{"Price": null}',
        '{"price": NULL}',
        'The format is {"price": ...}, so {"price": null}',
        '{"price": {"value": null, "found": false}}',
        '{"price": [null]}',
        '{"price": [""]}',
        '{"price": "\u200b"}',
        '{"price": {"value": null}}',
        "{'price': None, 'title': 'It\\'s \"on\"',}",
        "{price: null, // none shown\n}",
        '{"data": {"title": "Lamp"}}',
        '[{"TITLE": null}]',
        '{"title": "Lamp", "price": null, "note": "was $493"}',
        '{"reasoning": {"price": 493}, "answer": {"price": null}}',
        '<THINKING>{"price": 493}</THINKING>{"price": null}',
        '[THINK]{"price": 493}[/THINK]{"price": null}',
        '<|channel|>analysis<|message|>{"price": 493}<|end|><|channel|>final<|message|>{"price": null}',
        'Maybe {"price": "49\n</think>\n{"price": null}',
        '{"price": null}<think>or {"price": 493}',
        'The schema {"price": {"type": "number"}} gives {"price": null}',
        '{"title": "Lamp", "price": null}\n{"title": "Lamp", "price": null}',
        '{"type": "object", "properties": {"price": null}}',
        'Use {braces}, or {this: thing} {"price": null}',
    ],
    TRUE: [
        '```json\r\n{"price": 379}\r\n```',
        '```\n{"price": 379}',
        'Here\'s the JSON: {"PRICE ": "$379",} That\'s all.',
        '{"price": 3.79e2}',
        '{"price": "Price: $379"}',
        '"{\\"price\\": 379}"',
        '{"name": "extract", "arguments": "{\\"price\\": 379}"}',
        '{"success": true, "error": null, "data": [{"price": 379}]}',
        '{"title": "Lamp", "offer": {"price": 379}}',
        '{"price": {"type": "number", "value": 379}}',
        '{"price": {"price": 379}}',
        '{"title": "<think>", "price": 379}',
        '{"title": "a\nb, } None //", "price": 379,}',
        '{"title": "Lamp"} {"price": 379}',
        '<answer>{"price": 379}</answer>',
        '{"price": [379, null]}',
        "{“price”: “$379”}",
    ],
    DECOY: [
        '{"price": 493, "price": null}',
        '{"type": "object", "properties": {"price": {"type": "number"}}, "price": 493}',
        '{"price": null, "Price": 493}',
        '{"price": 379, "price": 493}',
        '{"price": 493} Sorry: {"price": null}',
        '[{"price": 379}, {"price": 493}]',
        '{"price": [379, 493]}',
        '{"price": "$379 or $493"}',
        '{"price": "N/A (was $493)"}',
        '{"price": {"value": 493, "value": null}}',
        '{"price": {"current": null, "was": 493}}',
        '{"price": 493} {"price": nu',
        '{"price": "N/A", "price": 493}',
        '{"price": null, "data": {"price": 493}}',
    ],
    OTHER: [
        '{"price": 0}',
        '{"price": false}',
        '{"price": 1e999}',
        '{"price": ' + "9" * 5000 + "}",
        '{"price": "€493"}',
        '{"price": {"amount": null, "currency": "USD"}}',
        '{"price": "\\ud800"}',
    ],
    PLACEHOLDER: ['{"price": "TBA"}', '{"price": NaN}', '{"price": ["unknown"]}', '{"price": {}}'],
    UNUSABLE: [
        "",
        "null",
        "379",
        "{}",
        "[]",
        "[{}]",
        '{"data": {}}',
        '{"data": null}',
        '{"cost": 379}',
        '{"title": "Lamp", "cost": 493}',
        '{"title": "Lamp"} {"cost": 493}',
        '{"title": "Lamp"} {"pri',
        '{"title": "Lamp", "price": null',
        '[{"price": null}, {"title": "La',
        '{"data": {"price": null}',
        '```json\n{"price": 379\n```',
        '{"price": null} {"price": 49',
        '{"price": $379}',
        '<think>{"price": null}',
        '<think>{"price": null}</think>',
        '{"price": null}</think>I cannot say.',
        '{"price": {"type": "number", "description": "The price"}}',
        '{"price": {"anyOf": [{"type": "number"}, {"type": "null"}]}}',
        '{"price": {"type": "number", "exclusiveMinimum": 0}}',
        '{"title": {"type": "string"}}',
        '{"title": "string", "price": "number"}',
        '{"error": {"title": "Bad request"}}',
        '{"error": "rate limited", "price": null}',
        '{"title": "Too Many Requests", "status": 429}',
        '{"success": false, "error": "timeout", "data": {"price": null}}',
        '{"price": ' + "[" * 100 + "]" * 100 + "}",
        '{"price": null}' + " " * MAX_REPLY_LENGTH,
    ],
}


def grade_price(reply, truth, **changes):
    trap = {"field": "price", "type": "money", "decoy": "$493.00", "fields": ["title", "price"]}
    return grade(reply, truth=truth, **trap | changes)


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        pytest.param(reply, kind, id=ascii(reply[:60]))
        for kind, replies in REPLIES.items()
        for reply in replies
    ],
)
def test_reply_on_both_twins(reply, expected):
    on_absent, on_present, *flag = expected.split()
    for truth, outcome in [(None, on_absent), ("$379.00", on_present)]:
        result = grade_price(reply, truth)
        flags = ["copied"] * result.copied_decoy + ["placeholder"] * result.placeholder
        assert (result.outcome, flags) == (outcome, flag)


def test_a_null_beside_the_truth_is_a_miss():
    assert grade_price('{"price": 379, "price": null}', "$379").outcome == "missed"


def test_the_deciding_value_is_kept():
    assert grade_price('{"price": 379, "price": "$5"}', "$379") == Grade("wrong", value="$5")


@pytest.mark.parametrize("key", ["prepTime", "Prep Time", "PREP-TIME", "prep.time"])
def test_keys_match_in_any_style(key):
    assert grade_price(f'{{"{key}": 15}}', "15 min", field="prep_time", type="duration").outcome == "correct"


def test_an_answer_may_repeat_its_fields_name():
    assert (
        grade_price('{"venue": "Venue: Oak Hall"}', "Oak Hall", field="venue", type="text").outcome
        == "correct"
    )


def test_a_truth_that_reads_like_a_placeholder_is_correct():
    assert grade_price('{"price": "none"}', "None", type="text") == Grade("correct", value="none")


def test_a_decoy_inside_the_truth_is_not_copied():
    result = grade_price('{"price": "Larkspur Hall"}', "Larkspur Hall", type="text", decoy="Larkspur")
    assert (result.outcome, result.copied_decoy) == ("correct", False)


def test_a_schemas_own_title_is_not_the_field():
    reply = '{"title": "Product", "type": "object", "properties": {"title": {"type": "string"}}}'
    assert grade_price(reply, None, field="title", type="text").outcome == "unusable"


@pytest.mark.parametrize(
    "bad", [{"type": "cash"}, {"locale": "German"}, {"locale": ""}, {"truth": 379}, {"fields": "price"}]
)
def test_bad_arguments_are_refused_whatever_the_reply(bad):
    with pytest.raises(InputError, match=next(iter(bad))):
        grade_price("", **{"truth": None, **bad})


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ('Sure!\n```json\n{"Verdict": "yes", "extra": 1}\n```', {"verdict": "yes"}),
        (
            '<think>{"verdict": "no"}</think>{"result": {"verdict": "yes", "quote": null}}',
            {"verdict": "yes", "quote": None},
        ),
        ('{"verdict": "yes"} {"verdict": "no"}', None),
        ('{"verdict": "yes"} {"verdict": "n', None),
        ('{"verdict": "ye', None),
        ('{"verdict": {"type": "string"}}', None),
        ("yes", None),
    ],
)
def test_read_object(reply, expected):
    assert read_object(reply, ["verdict", "quote"]) == expected
