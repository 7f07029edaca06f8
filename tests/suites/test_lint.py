import pytest

from tests.support.traps import TEMPLATE, write, write_page_type
from twinbench import InputError, lint, load_suite

MINUTES = {"make": "duration", "min": 10, "max": 40}
PEOPLE = {"answer": {"make": "person"}, "was": {"make": "person"}}

BROKEN = {
    "truth in the text": ({"extra": "<p>Only {{ answer }}</p>"}, "still on the absent twin"),
    "truth in a meta tag": ({"extra": '<meta content="{{ answer.machine }}">'}, "still on the absent twin"),
    "truth in a script": (
        {"extra": "<script>p={{ answer.machine|int }}</script>"},
        "still on the absent twin",
    ),
    "truth in a slug": (
        {"type": "person", "values": PEOPLE, "extra": '<a href="/by/{{ answer.slug }}">More</a>'},
        "still on the absent twin",
    ),
    "truth in another spelling": (
        {"type": "date", "values": {"answer": "2021-03-04"}, "extra": "<p>Since 4 March 2021</p>"},
        "is on the absent twin, as '4 March 2021'",
    ),
    "truth in another spelling, in markup": (
        {
            "type": "date",
            "values": {"answer": "March 4, 2021"},
            "extra": '<time datetime="2021-03-04"></time>',
        },
        "in the absent twin's markup",
    ),
    "truth in a description": ({"values": {"answer": "$49"}, "about": "A price, as $49.00"}, "description"),
    "truth is the decoy": ({"decoy": "answer", "decoy_line": "<p>{{ answer }}</p>"}, "same as the decoy"),
    "truth is the decoy once normalised": (
        {"type": "duration", "values": {"answer": "90 minutes", "was": "1 hr 30 min"}},
        "same as the decoy",
    ),
    "truth is a drawn difference": (
        {
            "type": "duration",
            "values": {
                "answer": MINUTES,
                "was": {**MINUTES, "min": 50, "max": 55},
                "total": {"make": "duration", "above": ["answer", "was"], "min": 0, "max": 0},
            },
            "extra": "<p>Total {{ total }}</p>",
        },
        "can be worked out from total and was",
    ),
    "truth is a typed difference": (
        {"type": "duration", "values": {"answer": "20 min", "was": "40 min"}, "extra": "<p>Total 1 hour</p>"},
        "can be worked out from '1 hour' and '40 min'",
    ),
    "truth is not of its type": ({"values": {"answer": "cheap"}}, "does not read as one money value"),
    "truth is a range": ({"values": {"answer": "$10 to $20"}}, "does not read as one money value"),
    "line without the truth": ({"line": "<p>On sale</p>"}, "the line does not show"),
    "truth only in an attribute": ({"line": '<p title="{{ answer }}">Sale</p>'}, "the line does not show"),
    "line of two blocks": ({"line": "<h2>Price</h2><p>{{ answer }}</p>"}, "exactly one line"),
    "line inside a sentence": (
        {"template": '<p>{{ name }} {% call field("answer") %}{{ answer }}{% endcall %} today</p>'},
        "exactly one line",
    ),
    "line placed twice": ({"extra": '{% call field("answer") %}<p>{{ answer }}</p>{% endcall %}'}, "2 times"),
    "line never placed": ({"template": "<h1>{{ name }}</h1>"}, "has no `call field('answer')`"),
    "decoy not shown": ({"decoy_line": "<p>Sale</p>"}, "is not in the text of the absent twin"),
    "decoy only on the line": (
        {"line": "<p>{{ answer }}, was {{ was }}</p>", "decoy_line": None},
        "is not in the text of the absent twin",
    ),
    "other field not shown": ({"template": TEMPLATE.replace("{{ name }}", "Shop")}, "'name' is asked for"),
    "null in a description": ({"about": "The price, or null"}, "mentions null"),
    "unknown slot": ({"decoy_at": "ends"}, "no slot('ends'); did you mean 'end'?"),
    "unknown value": ({"decoy_line": "<p>{{ wass }}</p>"}, "'wass' is undefined"),
    "relative to itself": (
        {"values": {"answer": {"make": "money", "below": "answer", "min": 1, "max": 9}}},
        "value 'answer': no value is named 'answer', or it depends on this one",
    ),
    "template syntax": ({"extra": "{% if %}"}, "gadget.html, line 5"),
    "missing include": ({"extra": '{% include "../traps/gadget.yaml" %}'}, "there is no template"),
    "private attribute": ({"extra": "{{ name.__class__ }}"}, "unsafe"),
    "chance": ({"extra": "{{ [1, 2]|random }}"}, "No filter named 'random'"),
    "nested loops": (
        {"extra": "{% for a in 'x' * 999 %}{% for b in 'x' * 999 %}{% endfor %}{% endfor %}"},
        "limit of 100,000 steps",
    ),
    "huge output": (
        {"extra": "{% for a in range(9999) %}{{ 'x' * 999 }}{% endfor %}"},
        "1,000,000 characters",
    ),
    "huge string": ({"extra": "{{ 'x' * 99999999999 }}"}, "1,000,000 characters"),
    "doubling": ({"extra": "{% set s = name %}" + "{% set s = s ~ s %}" * 30}, "1,000,000 characters"),
    "endless include": ({"extra": '{% include "gadget.html" %}'}, "without end"),
}


@pytest.mark.parametrize(("changes", "cause"), BROKEN.values(), ids=BROKEN)
def test_a_broken_trap_is_named_by_lint_and_refused_by_a_run(changes, cause):
    write_page_type(**changes)
    [problem] = lint("gadget", seeds=2).problems
    assert "gadget.yaml, trap 'old'" in problem
    assert cause in problem
    with pytest.raises(InputError) as refusal:
        load_suite("gadget")
    assert str(refusal.value) == problem


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"field": "answr"}, "line 21: traps.old.field: no field is named 'answr'; did you mean 'answer'?"),
        ({"kind": "none"}, "kind none has no decoy"),
        ({"why": None}, "why: is missing"),
        ({"decoy_lines": "x"}, "did you mean 'decoy_line'?"),
        ({"locale": "klingon"}, "line 1: locale"),
        ({"values": {"was": {"make": "mony"}}}, "did you mean 'money'?"),
        ({"values": {"was": {"make": "money", "min": 9, "max": 1}}}, "min is greater than max"),
        ({"values": {"was": {"make": "money", "min": "ten", "max": 1}}}, "values.was.min"),
        ({"values": {"was": {"make": "date", "min": "4 March", "max": 1}}}, "YYYY-MM-DD"),
        ({"values": {"slot": "x"}}, "templates already use"),
    ],
)
def test_a_mistake_in_the_file_is_named_with_its_line(changes, cause):
    write_page_type(**changes)
    [problem] = lint("gadget").problems
    assert "gadget.yaml, line " in problem
    assert cause in problem


def write_yes_or_no(line, extra=""):
    answers = [{"text": "Yes", "says": "It folds."}, {"text": "No", "says": "It is rigid."}]
    write_page_type(
        type="boolean", values={"answer": answers}, kind="default", decoy=None, line=line, extra=extra
    )


@pytest.mark.parametrize(
    ("line", "extra", "cause"),
    [
        ("<p>It folds.</p>", "", "the line is the same for 'Yes' and 'No'"),
        ("<p>{{ answer.says }}</p>", "<p>Folds: {{ answer }}</p>", "gives the truth away"),
        ("<p>Folds: {{ answer }}</p>", '<meta content="{{ answer.says }}">', "gives the truth away"),
    ],
)
def test_a_boolean_is_stated_by_its_line_alone(line, extra, cause):
    write_yes_or_no(line, extra)
    [problem] = lint("gadget", seeds=1).problems
    assert cause in problem
    for suite in ("gadget", "wild"):
        with pytest.raises(InputError, match=cause):
            load_suite(suite, page_types="gadget")


def test_a_boolean_may_be_stated_in_any_words_beside_an_opposite_decoy():
    write_yes_or_no("<p>{{ answer.says }}</p>")
    assert lint("gadget", seeds=1).ok
    values = {"answer": ["Yes", "No"], "was": {"make": "choice", "of": ["Yes", "No"], "unlike": "answer"}}
    write_page_type(type="boolean", values=values)
    assert lint("gadget", seeds=1).ok


def test_chance_collisions_are_drawn_again():
    few = {"make": "money", "min": 1, "max": 3}
    write_page_type(values={"answer": few, "was": few}, extra="<p>Postage $2</p>")
    pairs = load_suite("gadget", pairs=60).pairs
    assert {pair.truth for pair in pairs} == {"$1.00", "$3.00"}
    assert all(pair.truth != pair.decoy for pair in pairs)


def test_a_total_that_chance_makes_exact_is_drawn_again():
    values = {
        "answer": {"make": "duration", "min": 10, "max": 10},
        "was": {"make": "duration", "min": 25, "max": 25},
        "total": {"make": "duration", "min": 35, "max": 36},
    }
    write_page_type(type="duration", values=values, extra="<p>Total {{ total }}</p>")
    assert all("Total 36 minutes" in page for page in load_suite("gadget", pairs=20).pages.values())


def test_longer_numbers_with_the_same_digits_are_no_leak():
    write_page_type(
        values={"answer": {"make": "money", "min": 49, "max": 49}}, extra="<p>$149, $49.50, $490</p>"
    )
    assert lint("gadget", seeds=1).ok


def test_a_fault_that_few_seeds_have_is_found():
    write_page_type(
        values={"answer": ["$5", *(f"${n}" for n in range(10, 19))]}, extra="<p>Postage 5.00 USD</p>"
    )
    assert "seed" in lint("gadget", seeds=30).problems[0]


def test_bare_lint_reports_every_broken_file_and_classic_still_loads(cli):
    write("traps/unreadable.yaml", "fields: [")
    write("traps/suites/mine.yaml", "page_types: [prodcut]")
    write_page_type(line="<p>On sale</p>")
    done = cli("lint", "--seeds", 1, "--page-type", "unreadable,gadget,product")
    assert done.returncode == 1
    for expected in (
        "unreadable.yaml, line",
        "did you mean 'product'?",
        "gadget.yaml, trap 'old'",
        "3 to mend",
    ):
        assert expected in done.stdout
    assert len(load_suite("classic").pairs) == 42
