"""The `local` checker, with its real model."""

import asyncio
import hashlib
import random
from pathlib import Path

import pytest

import twinbench
from twinbench import Claim, InputError, RoleReader
from twinbench.adapters.local.entailment import DEBERTA
from twinbench.adapters.local.models import load_model
from twinbench.checking.local import fitting
from twinbench.checking.local.cues import STARTING_WEIGHTS
from twinbench.checking.local.excerpts import Excerpt, excerpt
from twinbench.checking.local.model import SHIPPED, WEIGHTS, RoleModel

PAGE = """<title>Sea kayak hire | Tidewater</title><h1>Sea kayak hire</h1>
<p>Damage deposit: $150</p><p>A full day on the water costs $65.</p>
<p>Your guide is Marta Ruiz.</p><p>Photos by Ben Sato</p><p>Next launch: TBA</p>"""


def read(text, value):
    claim = Claim(text, "dayRate", value)
    return excerpt(text, claim.mentions[0], claim.subject)


def test_an_excerpt_has_the_title_and_headings_and_labels_a_tables_cells():
    table = "Boat | Hour | Day\nCanoe | $9 | $40\nKayak | $15 | $65"
    assert read(f"Tidewater\nPrices\nAll include a paddle.\n{table}", "65") == Excerpt(
        "Tidewater. Prices. Boat: Kayak, Hour: $15, Day: $65.", "The day rate is $65."
    )
    assert read("Tidewater\n$65\nper day", "65").context == "Tidewater. $65. per day."
    assert len(read(f"{'word ' * 9000}$65{' word' * 9000}", "65").context) < 400


def test_the_threshold_lies_between_the_aims_and_else_spares_right_values():
    right = [0.01, 0.8, *[0.99] * 18]
    assert fitting.choose_threshold(right, [0.2] * 9 + [0.9]) == 0.5
    assert fitting.choose_threshold(right, [0.95] * 10) == 0.8


def test_the_shipped_card_is_that_of_the_shipped_weights():
    card = RoleReader.card(None)
    assert card.digest == hashlib.sha256((SHIPPED / WEIGHTS).read_bytes()).hexdigest()[:16]
    assert {*fitting.TUNED_ON, *fitting.THRESHOLD_SET_ON} <= set(card.page_types)
    assert set(card.page_types).isdisjoint(fitting.HELD_OUT)
    assert card.cues.keys() == STARTING_WEIGHTS.keys()


def test_every_written_line_makes_an_example_that_shows_its_value():
    examples = list(fitting.written_examples(random.Random(1)))
    assert 0.4 < sum(each.right for each in examples) / len(examples) < 0.6
    assert not [each for each in examples if {*"{}[]"} & {*"".join(each.excerpt)}]


def test_it_tells_a_value_from_a_decoy_an_invention_and_a_placeholder():
    asked = [
        ("day_rate", "The price of one day's hire", 65),
        ("day_rate", "The price of one day's hire", 150),
        ("day_rate", "The price of one day's hire", 70),
        ("guide", None, "Marta Ruiz"),
        ("guide", None, "Ben Sato"),
        ("next_launch", None, "TBA"),
    ]
    claims = [dict(zip(("field", "description", "value"), each, strict=True), html=PAGE) for each in asked]
    verdicts = twinbench.verify_batch(claims)
    assert list(map(bool, verdicts)) == [True, False, False, True, False, False]
    assert [each.evidence for each in verdicts[:3]] == [
        "A full day on the water costs $65.",
        "Damage deposit: $150",
        None,
    ]
    assert not twinbench.verify(**claims[0], settings={"threshold": 0.9999})


def test_a_record_is_judged_by_where_its_values_stand():
    cards = "".join(f'<li><a href="/{n}"><img src="a.jpg">Stool {n}</a><p>£{n}9</p></li>' for n in (2, 3))
    page = f"""<title>Oak Shelf | Timber</title><h1>Oak Shelf</h1><p><s>£70</s></p><p>£50</p><ul>{cards}</ul>
    <script type="application/ld+json">{{"@type": "Product", "name": "Oak Shelf", "sku": "OS-1"}}</script>"""
    right = {"name": "Oak Shelf", "price": 50, "list_price": 70, "currency": "GBP", "sku": "OS-1"}
    wrong = [{"price": 70}, {"price": 29}, {"name": "Stool 2"}, {"currency": "USD"}]
    absent = {"html": page.replace("<p>£50</p>", ""), "record": {"price": 39}}
    verdicts = twinbench.verify_batch([*({"html": page, "record": each} for each in [right, *wrong]), absent])
    assert verdicts.cleaned == [right, *map(dict.fromkeys, wrong), {"price": None}]
    assert [each.reason for each in verdicts[4:7]] == [
        "the page's structured data gives it",
        "the page shows it struck out",
        "the page shows it on another item's card",
    ]


def test_the_board_says_which_pages_it_was_fitted_on():
    result = twinbench.check(checkers="local", suite="full", page_types=["product"], kinds=["stale"], pairs=1)
    assert "local (fitted)" in twinbench.report(result).render()


def test_a_folder_with_no_fit_is_refused():
    with pytest.raises(InputError, match=r"nowhere.card\.json"):
        twinbench.verify(html=PAGE, field="guide", value="Marta Ruiz", settings={"fitted": "nowhere"})


def test_shortening_the_models_reach_changes_no_score():
    tokenizer, network = asyncio.run(
        load_model(DEBERTA, "AutoModelForSequenceClassification", dtype="float32")
    )
    long = Excerpt("Deposit: $150. " * 60, "The day rate is $150.")
    inputs = tokenizer(*long, truncation=True, max_length=112, return_tensors="pt")
    before = network.requires_grad_(False)(**inputs).logits
    assert RoleModel(tokenizer, network).network(**inputs).logits.allclose(before, atol=1e-4)


def test_fit_writes_a_model_that_has_learned_its_examples(monkeypatch):
    """The whole command, cut down to one lesson that the plain model would never believe."""
    lesson = fitting.Example(read("Day rate: $5", "5"), right=False)
    monkeypatch.setattr(fitting, "training_examples", lambda chance: [lesson] * 6)
    monkeypatch.setattr("twinbench.checking.local.tuning._BATCH", 1)
    few = fitting.counted_candidates(["film"])[:4]
    monkeypatch.setattr(fitting, "counted_candidates", lambda page_types: few)
    monkeypatch.setattr(fitting, "wild_candidates", lambda: few)
    card = twinbench.fit("fit")
    assert card == RoleReader.card(Path("fit"))
    verdict = twinbench.verify(text="Day rate: $5", field="dayRate", value=5, settings={"fitted": "fit"})
    assert verdict.score < 0.5
