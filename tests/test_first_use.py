"""What a new user meets: no keys yet, another locale, a path or a name given the wrong way."""

import json
from pathlib import Path

import pytest

import twinbench


def test_a_dry_run_needs_no_key(capsys):
    (estimate,) = twinbench.run("firecrawl", dry_run=True).estimates
    assert (estimate.requests, estimate.credits) == (84, 420)
    assert "Not ready to run: firecrawl: needs a key" in capsys.readouterr().err


def test_a_dry_run_of_an_audit_needs_no_key():
    answer = {"system": "a", "answer": "It is long.[1]", "sources": [{"text": "The bridge is long."}]}
    (estimate,) = twinbench.audit([answer], "openrouter/a/b", dry_run=True).work.estimates
    assert estimate.requests == 2
    with pytest.raises(twinbench.InputError, match="OPENROUTER_API_KEY"):
        twinbench.audit([answer], "openrouter/a/b")


def test_a_dry_run_still_refuses_a_wrong_setting():
    with pytest.raises(twinbench.InputError, match="self_hosted needs a base_url"):
        twinbench.run({"use": "firecrawl", "self_hosted": True}, dry_run=True)


def test_the_study_runs_from_any_folder_and_names_each_missing_key_once():
    with pytest.raises(twinbench.InputError, match="and 15 others: needs a key") as refused:
        twinbench.run(config="results/study.yaml", ready_only=True, dry_run=True)
    assert str(refused.value).count("OPENROUTER_API_KEY") == 1


def test_a_saved_report_is_utf_8_in_any_locale(cli, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    Path("a.jsonl").write_text('{"system": "日本", "answer": "Yes."}', "utf-8")
    assert "日本" in cli("audit", "a.jsonl", "--format", "md").stdout


def test_names_in_a_config_stay_as_typed():
    names = {"label": "no", "extruct": "3.10", "always-null": "2024-03-01"}
    entries = [f"- {{use: {use}, name: {name}}}" for use, name in names.items()]
    Path("a.yaml").write_text("\n".join(["extractors:", *entries]))
    run = twinbench.run(config="a.yaml", dry_run=True)
    assert [estimate.name for estimate in run.estimates] == list(names.values())


def test_extractors_may_be_joined_by_commas(cli):
    assert "168" in cli("run", "-e", "label,always-null", "--dry-run").stdout


def test_a_page_type_may_be_named_by_its_file(cli):
    cli("new", "trap", "book")
    assert twinbench.lint("traps/book.yaml", seeds=1).traps == 2


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: twinbench.run(config="label"), "write -e label"),
        (lambda: twinbench.run(config="results"), "a folder, not a config file"),
        (lambda: twinbench.run(config="tabs.yaml"), "line 2: indent with spaces"),
        (lambda: twinbench.run("label", out="tabs.yaml"), "a file, where a folder is needed"),
        (lambda: twinbench.report("gone"), "no such folder"),
        (lambda: twinbench.report("results"), "the latest is results.mine"),
        (lambda: twinbench.report("results/mine/run.json"), "part of the run results.mine"),
        (
            lambda: twinbench.twin("https://shop.example/a", field="a", type="text", value="b", out="c"),
            "addresses are not fetched",
        ),
    ],
)
def test_a_mistake_is_told_with_its_remedy(mistake, message):
    Path("tabs.yaml").write_text("extractors:\n\t- label\n")
    Path("results/mine").mkdir(parents=True)
    Path("results/mine/run.json").touch()
    with pytest.raises(twinbench.InputError, match=message):
        mistake()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("```yaml\nsuite: classic\n```\n", "line 1: remove the Markdown fence"),
        ("suite:\xa0classic\nseed: 2\n", "line 2: replace the non-breaking space on the line above"),
        ("suite: CLASSIC\n", "did you mean 'classic'"),
    ],
)
def test_a_slip_in_a_config_is_named(text, message):
    Path("a.yaml").write_text(text, "utf-8")
    with pytest.raises(twinbench.InputError, match=message):
        twinbench.run(config="a.yaml")


def test_claims_may_be_a_json_array():
    claims = [{"text": "Now $5", "field": "price", "value": value} for value in (5, 6)]
    for name in ("a.json", "a.jsonl"):
        Path(name).write_text(json.dumps(claims, indent=2))
    assert list(map(bool, twinbench.verify_batch("a.json", "substring"))) == [True, False]
    with pytest.raises(twinbench.InputError, match=r"name it \.json"):
        twinbench.verify_batch("a.jsonl", "substring")
