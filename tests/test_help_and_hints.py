from pathlib import Path

import pytest
from typer.main import get_command
from typer.testing import CliRunner

import twinbench
from twinbench.cli.app import app


def test_help_puts_every_command_under_one_job():
    groups = CliRunner().invoke(app, ["--help"]).stdout.partition("Run a leaderboard:")[2]
    named = [line.split()[0] for line in groups.splitlines() if line[:2] == "  " and line[2] != " "]
    assert sorted(named) == sorted(get_command(app).commands)
    assert "Check extracted values:\n  verify" in groups


@pytest.mark.parametrize(
    ("text", "line", "is_told_to_quote"),
    [
        ("instructions:\n  strict: Rule: never guess\n", 2, True),
        ("instructions:\n  strict: Answer as follows:\n", 2, True),
        ("extractors:\n  - use: label\n    name: Ours, v2: fast\n", 3, True),
        ("extractors:\n  - {use: label, name: Ours: fast}\n", 2, True),
        ("page_types:\n  - Note: product\n", 2, True),
        ("suite: classic\n  seed: 2\n", 2, False),
        ("suite: classic\n  public_url: http://127.0.0.1/a # b: c\n", 2, False),
        ("page_types:\n  - {a: b}\n", 2, False),
    ],
)
def test_an_unquoted_colon_is_told_to_be_quoted(text, line, is_told_to_quote):
    Path("a.yaml").write_text(text)
    with pytest.raises(twinbench.InputError, match=f"a.yaml, line {line}: ") as refused:
        twinbench.run(config="a.yaml", dry_run=True)
    assert ("in quotes" in str(refused.value)) == is_told_to_quote
