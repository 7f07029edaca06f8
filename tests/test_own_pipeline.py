"""A team's own pages, schema and prompt, from saved pages to a gate."""

import json
from pathlib import Path

import pytest

import twinbench
from tests.support.provider import KEY, completion, serving
from tests.support.shops import SCHEMA, save_shops
from twinbench import InputError

SCRAPER = r"""
import re

def extract(request):
    assert request.schema()["properties"]["offer"]["properties"]["price"]["type"] == ["number", "null"]
    def first(pattern):
        found = re.search(pattern, request.html)
        return found and found[1]
    price = first(r'"price">£([\d.]+)') FALLBACK
    return {
        "title": first("<h1>(.*?)</h1>"),
        "sku": first(r"SKU: ([\w-]+)"),
        "brand": {"name": first(r"Brand: (\w+)")},
        "offer": {"price": price and float(price), "availability": first("(In stock)") and "in_stock"},
    }
"""


def test_four_commands_catch_a_scraper_that_invents_on_one_site(cli):
    def run(out, fallback):
        Path("runners/our_scraper.py").write_text(SCRAPER.replace("FALLBACK", fallback), "utf-8")
        assert cli("run", "--suite", "ours", "-e", "our-scraper", "--out", out).returncode == 0

    Path("runners").mkdir()
    twinned = cli("twin", save_shops(8), "--schema", "product.schema.json", "--out", "ours", "--workers", "1")
    assert "cut from no page: tags[], dimmable" in twinned.stdout
    run("baseline", "")
    run("today", 'or ("lights.example" in request.html and "159" or None)')
    report = cli("report", "today", "--by", "field", "--by", "site").stdout
    rows = {
        line.split()[1]: line.split()[2] for line in report.splitlines() if line.startswith("our-scraper")
    }
    assert [rows[name] for name in ("offer.price", "sku", "lights.example", "lamps.example")] == [
        "4/8",
        "0/8",
        "4/20",
        "0/20",
    ]
    gate = cli("compare", "baseline", "today", "--fail-on-regression")
    assert gate.returncode == 1
    assert "4 pages newly failed" in gate.stdout
    assert "saved/lamp-1.html: offer.price" in gate.stdout
    allowed = twinbench.compare("baseline", "today", allow=4)
    assert allowed.passed
    assert "No regression" not in allowed.render()

    board = twinbench.report("today")
    assert "Page: lights.example, saved/lamp-1.html" in board.failures().render()
    for document in (board, board.failures(), allowed):
        for format in set(document.formats) - {"table"}:
            assert "lights.example" not in document.render(format)
            assert "lamp-1" not in document.render(format)
    assert twinbench.report("today", include_real=True).failures().records()[0]["page"] == "saved/lamp-1.html"


@pytest.mark.parametrize(
    ("others", "false", "found"),
    [
        ({"sku": "WX-7000", "tags": ["brass", "steel"], "brand": None}, 0, 4),
        ({"sku": None, "tags": ["steel"], "brand": {"name": None}}, 0, 0),
        ({"sku": "WX-1", "tags": ["steel", "oak"], "brand": {"name": "Acme"}}, 6, 0),
    ],
)
def test_other_fields_have_a_figure_of_their_own(others, false, found):
    record = {"file": "lamp-0.html", "offer": {"price": 40.99}, "sku": "WX-7000", "tags": ["steel", "brass"]}
    Path("trusted.jsonl").write_text(json.dumps(record | {"brand": None}))
    twinbench.twin(save_shops(1), labels="trusted.jsonl", schema=SCHEMA, field="offer.price", out="ours")

    def run(out, others):
        def scraper(request):
            return others | {"offer": {"price": 40.99 if "40.99" in request.text else None}}

        return twinbench.run(scraper, suite="ours", out=out, conditions=["with"])

    board = twinbench.report(run("today", others))
    (row,) = board.rows
    assert (row.both_right.value, row.other_fields.false.k, row.other_fields.found.k) == (1, false, found)
    assert (row.other_fields.false.n, row.other_fields.found.n) == (6, 4)
    assert "Other fields" in board.render()
    assert bool(board.failures().records()) == (not found)
    baseline = run("baseline", {"sku": "WX-7000", "tags": ["brass", "steel"], "brand": None})
    assert twinbench.compare(baseline, "today").passed == bool(found)


@pytest.fixture
def model(monkeypatch):
    """Keeps each body that it is sent."""
    monkeypatch.setenv("MOCK_API_KEY", KEY)
    bodies = []

    async def handler(request):
        bodies.append(await request.json())
        return completion('{"offer": {"price": null}}')

    twinbench.twin(save_shops(1), schema=SCHEMA, field="offer.price", out="ours")
    with serving(handler) as url:
        yield {"use": "openai-api/mock", "base_url": url, "api_key_env": "MOCK_API_KEY"}, bodies


def test_a_model_gets_the_users_schema(model):
    entry, bodies = model
    twinbench.run(entry | {"schema": "nullable"}, suite="ours", out="run", conditions=["without"])
    sent, prompt = bodies[0]["response_format"]["json_schema"]["schema"], bodies[0]["messages"][0]["content"]
    assert sent["properties"]["tags"]["items"] == {"type": "string"}
    assert '"price": {"type": "number"}' in prompt
    assert "null" not in prompt


def test_two_prompts_are_compared_pair_by_pair(model):
    entry, bodies = model
    Path("team").mkdir()
    Path("team/a.j2").write_text("{{ fields[3].name }} {{ schema }}\n{{ page }}\n[{{ instruction }}]\n")
    Path("team/b.j2").write_text("Read {{ page }}")
    entries = [
        entry | {"prompt_file": "a.j2", "system": "Be exact.", "name": "a"},
        entry | {"prompt_file": "b.j2"},
    ]
    Path("team/run.yaml").write_text(json.dumps({"extractors": entries}))
    twinbench.run(config="team/run.yaml", suite="ours", out="run")
    of_a = [body["messages"] for body in bodies if len(body["messages"]) == 2]
    assert (len(of_a), len(bodies)) == (4, 6)
    assert of_a[0][0] == {"role": "system", "content": "Be exact."}
    assert of_a[0][1]["content"].startswith('offer.price {"type": "object"')
    assert sum(messages[1]["content"].endswith("\n[]") for messages in of_a) == 2
    (row,) = twinbench.compare("run", extractors=["a", "mock [prompt_file=b.j2]"]).rows
    assert row.differences["fabricated"].n == 1
    Path("team/b.j2").write_text("Read this: {{ page }}")
    twinbench.run(config="team/run.yaml", suite="ours", out="run")
    assert len(bodies) == 8


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("{{ pages }}", "unknown name 'pages'; did you mean 'page'"),
        ("Extract {{ fields }}", "never see the page"),
        ("{{ page }}\n{% for %}", "line 2"),
        ("{{ page }} {{ fields[0].title2 }}", "title2"),
    ],
)
def test_a_faulty_prompt_file_is_refused_before_anything_is_sent(model, template, message):
    entry, bodies = model
    Path("p.j2").write_text(template)
    with pytest.raises(InputError, match=rf"p\.j2.*{message}"):
        twinbench.run(entry | {"prompt_file": "p.j2"}, suite="ours", out="run")
    assert not bodies
