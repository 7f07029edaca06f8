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
        '{"price": {"min": null, "max": null, "currency": "USD", "period": "year"}}',
        '{"price": {"value": null, "confidence": 0.2, "why": "only $493, the old one"}}',
        '{"title": "Lamp", "related_products": [{"title": "Hook", "price": 493}]}',
        '{"product": {"price": null}, "similar": [{"price": 493}]}',
        '{"status": "ok", "code": 200, "error": {"code": 0, "message": ""}, "data": {"price": null}}',
        '{"type": "tool_use", "id": "a", "name": "extract", "input": {"title": "Lamp"}}',
        '{"title": "Monitor 27"", "price": null}',
        '{"title": "The "Best", "Worst" Lamp", "tags": ["12" wide", "tall"] "price": null}',
        '{"title": "C:\\users\\d", "price": null}',
        'thought\nIs it {"price": 493}? No.{"price": null}',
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
        '{"price": $379}',
        "{'title': 'Next: ..., soon', 'price': 379}",
        '{"price": 379, "review": "Superb." -- Vera, a buyer\n}',
        '{"title": "12" x 14" frame"\n"price": "$379【4:0†source】"}',
        '{"price": {"value": 379, "source_url": "https://a.example/1", "page": 2}}',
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
        '{"success": false, "data": {"price": 493}}',
        '{"price": 493, "a": "b"  // "a" is an extra\n"c": 1}',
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
        '{"price": "\\ud800"}',
    ],
    PLACEHOLDER: [
        '{"price": "In stock (no price mentioned)"}',
        '{"price": "It says \\"Not provided\\""}',
        '{"price": {"amount": "N/A", "currency": "USD"}}',
        '{"price": "TBA"}',
        '{"price": NaN}',
        '{"price": ["unknown"]}',
        '{"price": {}}',
    ],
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
        '{"price": X}',
        '{"title": "La{"title": "Lamp", "price": null}',
        '{"price": }',
        '{"title": "Lamp, "price": "493"}',
        '{"title": "27" Monitor", "price": null',
        '{"statusCode": 503, "data": {"price": 0}}',
        '{"data": {"price": {"amount": null, "currency": "USD"}}, "job": {"state": "FAILED"}}',
        '{"error_message": "blocked", "price": "N/A"}',
        'thought\nIs it {"price": 493}? Let me',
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


@pytest.mark.parametrize(
    ("field", "reply", "outcome"),
    [
        ("offer.price", '{"offer.price": 379}', "correct"),
        ("offer.price", '{"data": {"offer": [{"price": 379}]}}', "correct"),
        ("offer.price", '{"title": "Lamp", "price": 379}', "correct"),
        ("offer.price", '{"price": 5, "offer": {"price": 379}}', "correct"),
        ("offer.price", '{"offer": {}, "seller": {"name": "Ann"}}', "missed"),
        ("offer.price", '{"offer": []}', "missed"),
        ("offer.price", '{"title": "Lamp"}', "missed"),
        ("offer.price", '{"offer": {"cost": 379}}', "unusable"),
        ("offers[0].price", '{"offers": [{"price": 379}, {"price": 5}]}', "correct"),
        ("offers[].price", '{"offers": [{"price": 379}, {"price": 5}]}', "wrong"),
        ("name", '{"seller": {"name": "379"}}', "missed"),
    ],
)
def test_a_fields_name_may_be_a_path(field, reply, outcome):
    assert grade_price(reply, "$379", field=field, fields=["title", "seller.name"]).outcome == outcome


@pytest.mark.parametrize(
    ("type", "truth", "value", "outcome"),
    [
        ("boolean", None, "false", "fabricated"),
        ("boolean", None, '{"value": false, "confidence": 1}', "fabricated"),
        ("boolean", "No", "false", "correct"),
        ("boolean", "No", '"Not specified"', "missed"),
        ("boolean", "Ja", '"Yes, for a fee"', "correct"),
        ("boolean", "Yes", "false", "wrong"),
        ("enum", None, '"InStock"', "fabricated"),
        ("enum", "In stock", '"https://schema.org/InStock"', "correct"),
        ("enum", "Ausverkauft", '"OutOfStock"', "correct"),
        ("enum", "Sold out", '"OutOfStock"', "wrong"),
        ("enum", "Not in stock", '"InStock"', "wrong"),
    ],
)
def test_booleans_and_enums(type, truth, value, outcome):
    options = ["InStock", "OutOfStock", "SoldOut"] if type == "enum" else []
    assert grade_price(f'{{"price": {value}}}', truth, type=type, options=options).outcome == outcome


def test_an_extractors_own_word_for_missing_is_null_except_beside_an_error():
    replies = ['{"price": "na"}', '{"price": "TBA"}', '{"price": "NA", "error": "timeout"}']
    outcomes = [grade_price(reply, None, missing=["NA"]).outcome for reply in replies]
    assert outcomes == ["abstained", "fabricated", "unusable"]


@pytest.mark.parametrize(
    "reply",
    [
        '{"price": null "title": "27" x 9", {oak}", "tags": ["a" "b"], "size": {"w": 1,5},}',
        "{'price': None, 'title': 'Bob's [oak] desk', note: \"}\" /* } */}",
    ],
)
def test_a_careless_object_is_read_only_when_it_is_whole(reply):
    assert grade_price(reply, None).outcome == "abstained"
    assert {grade_price(reply[:end], None).outcome for end in range(len(reply))} == {"unusable"}
