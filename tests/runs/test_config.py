from pathlib import Path

import pytest

import twinbench
from tests.support.boards import plain_suite
from tests.support.runs import nulls, run_small, statuses

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}x]\n" for n in range(1, 12))


def run_config(text, **options):
    Path("c.yaml").write_bytes(text.encode())
    return twinbench.run(config="c.yaml", out="run", **options)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("seed: 1\nrepeats: many\n", "c.yaml, line 2: repeats: Input should be a valid integer"),
        (
            "seed: 1\nextractor: [label]\n",
            "c.yaml, line 2: unknown key 'extractor'; did you mean 'extractors'",
        ),
        ("seed: 1\nseed: 2\n", "line 2: 'seed' is given twice"),
        ("extractors: [a\n", "c.yaml, line 2"),
        ("", "c.yaml: the file is empty"),
        ("extractors:\n- name: x\n", "line 2: extractors.1.use: is missing"),
        ("extractors: [firecrowl]", "did you mean 'firecrawl'"),
        (
            "extractors: [{use: openai-api/m, temprature: 1}]",
            r"c.yaml, extractor 1 .*did you mean 'temperature'",
        ),
        ("extractors: [{use: openai-api/m, base_url: 'http://a:b@c'}]", "no user name"),
        ("extractors: [{use: openai-api/m, api_key_env: sk-or-123}]", "not the key itself"),
        ("extractors: [openai-api/m]", "needs --base-url"),
        ("extractors: [openrouter]", "as in openrouter/MODEL"),
        ("extractors: [always-null, openrouter/a/b]", "OPENROUTER_API_KEY"),
        ("extractors: [{use: always-null, conditions: with}]", "no condition 'with'"),
        ("instructions: {with: x}", "other than with"),
        (BOMB, "more than the limit of 200,000 values"),
        ("a: &a [*a]", "more than the limit"),
        ("[" * 50 + "]" * 50, "nested deeper than the limit of 40"),
    ],
)
def test_a_bad_config_is_named_before_anything_is_written(text, message):
    with pytest.raises(twinbench.InputError, match=message):
        run_config(text)
    assert not Path("run").exists()


def test_a_config_as_windows_saves_it():
    run = run_config("\ufeffExtractors:\r\n\r\n  - Use: Always-Null\r\nPage-Types: product\r\nREPEATS: 2\r\n")
    assert statuses(run, "always-null").total() == 24


def test_paths_are_relative_to_the_config():
    twinbench.pages("project/suite", page_types=["recipe"])
    Path("project/c.yaml").write_text("suite: suite\nout: board\nextractors: [always-null]\n")
    assert twinbench.run(config="project/c.yaml").folder == Path("project/board")
    assert statuses("project/board").total() == 12


@pytest.mark.parametrize("flag", ["base_url", "api_key_env"])
@pytest.mark.parametrize("pair", [("openai-api/m", "firecrawl"), ("openai/a", "anthropic/b")])
def test_one_services_key_cannot_reach_another(flag, pair):
    with pytest.raises(twinbench.InputError, match="could reach another"):
        run_small(pair, **{flag: "http://127.0.0.1:1" if flag == "base_url" else "MY_KEY"})


def test_ready_only_leaves_out_the_rest(capsys):
    run = run_config("extractors: [always-null, firecrawl]", ready_only=True)
    assert [extractor.name for extractor in twinbench.open_run(run).manifest.extractors] == ["always-null"]
    assert "firecrawl: needs a key" in capsys.readouterr().err


def test_own_wording_is_a_condition_that_cannot_be_changed_under_its_replies():
    run = run_small([nulls, "always-null"], instructions={"terse": "Null if absent."})
    cases = list(twinbench.open_run(run).cases(prompts=True))
    assert {case.condition for case in cases} == {"with", "without", "terse", "none"}
    assert all(case.entry.prompt.endswith("Null if absent.") for case in cases if case.condition == "terse")
    with pytest.raises(twinbench.InputError, match="another wording"):
        run_small(nulls, instructions={"terse": "Changed."})


def test_a_run_whose_answer_key_was_edited_does_not_open():
    run = run_small(nulls)
    key = Path("run/pairs.jsonl")
    key.write_text(key.read_text().replace(run.suite.pairs[0].truth, "$1.00"))
    with pytest.raises(twinbench.InputError, match="were changed"):
        twinbench.open_run(run)


def test_a_change_to_page_text_asks_again_only_where_it_can_matter(monkeypatch):
    def stored():
        own = twinbench.run("label", suite=plain_suite(1), out="own", dry_run=True)
        built_in = twinbench.run("label", page_types=["product"], out="built-in", dry_run=True)
        return own.estimates[0].stored, built_in.estimates[0].stored

    twinbench.run("label", suite=plain_suite(1), out="own")
    twinbench.run("label", page_types=["product"], out="built-in")
    assert stored() == (2, 12)
    monkeypatch.setattr("twinbench.runs.extractors._MARKUP_PROBE", twinbench.Request("other text", ()))
    assert stored() == (0, 12)
