"""Where a run goes when it names no folder."""

import asyncio
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import twinbench
from tests.support.provider import error
from tests.support.runs import nulls, run_small


@pytest.fixture
def ask(provider):
    return lambda *models, **more: run_small(
        [f"openai-api/{each}" for each in models], base_url=provider.url, out=None, **more
    )


def make_old(run, hours):
    old = run.folder.rename("results/2020-01-01-classic")
    for file in old.iterdir():
        os.utime(file, (time.time() - hours * 3600,) * 2)
    return old


def test_the_days_replies_are_reused(provider, ask):
    provider.script = lambda _: error(400) if len(provider.requests) == 5 else None
    runs = [ask("m"), ask("m"), ask("m"), ask("m", "n")]
    assert {run.folder for run in runs} == set(Path("results").iterdir())
    assert len(provider.requests) == 24 + 1 + 24
    assert run_small(nulls, seed=2, out=None).folder != runs[0].folder


def test_a_board_shows_what_its_command_asked_for(ask, capsys):
    first, second = ask("m", "n", repeats=2), ask("m", "o", conditions=["with"])
    assert {(row.extractor[-1], row.condition, row.repeats) for row in twinbench.report(second).rows} == {
        ("m", "with", 1),
        ("o", "with", 1),
    }
    assert f"twinbench report {first.folder}" in capsys.readouterr().err
    assert len(twinbench.report(first.folder).rows) == len(twinbench.report(first, second).rows) == 5


def test_a_later_day_asks_again_and_says_so_first(provider, ask, capsys):
    old = make_old(ask("m"), hours=1)
    capsys.readouterr()
    assert ask("m").folder != old
    assert len(provider.requests) == 48
    assert capsys.readouterr().err.startswith(f"{old} has replies from 2020-01-01. Answers go stale")


@pytest.mark.parametrize(("hours", "reused"), [(1, [True, False]), (24, [False, False])])
def test_a_lasting_error_keeps_no_old_folder_in_use(provider, ask, hours, reused):
    provider.script = lambda body: (
        error(400) if body["messages"] == provider.requests[0]["messages"] else None
    )
    old = make_old(ask("m"), hours)
    assert [ask("m").folder == old for _ in reused] == reused


def test_interrupted_work_is_finished_on_any_later_day(provider, ask, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("twinbench.engine.send._dispatch", lambda *_: Path("replies-never-come").read_text())
        with pytest.raises(OSError):
            ask("m")
    (folder,) = Path("results").iterdir()
    old = folder.rename("results/2020-01-01-classic")
    assert [ask("m").folder == old for _ in "12"] == [True, False]


def test_two_commands_at_once_share_nothing_and_the_same_one_is_turned_away(provider, ask):
    sending, may_answer = threading.Event(), threading.Event()

    async def held_back():
        sending.set()
        while not may_answer.is_set():
            await asyncio.sleep(0.01)

    provider.script = lambda body: held_back() if body["model"] == "slow" else None
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(ask, "slow")
        try:
            assert sending.wait(30)
            quick = ask("quick")
            with pytest.raises(twinbench.InputError, match="another twinbench process"):
                ask("slow")
        finally:
            may_answer.set()
    assert slow.result().folder != quick.folder
    assert (ask("slow").folder, ask("quick").folder) == (slow.result().folder, quick.folder)
    assert len(provider.requests) == 48
