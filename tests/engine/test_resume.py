import asyncio
import json
import random
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

import twinbench
from tests.support.runs import nulls, run_small, statuses, stored_lines


def start(provider, *flags, **popen):
    arguments = [
        "run",
        "-e",
        "openai-api/m",
        "--base-url",
        provider.url,
        "--out",
        "run",
        "--concurrency",
        "8",
    ]
    command = [sys.executable, "-m", "twinbench", *arguments, *flags]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **popen)


def wait_for(provider, requests, process):
    while len(provider.requests) < requests:
        assert process.poll() is None, process.communicate()
        time.sleep(0.002)


def resume(provider, **options):
    return twinbench.run("openai-api/m", base_url=provider.url, out="run", **options)


def test_after_kills_each_request_has_one_reply_and_only_those_in_flight_are_sent_again(provider):
    provider.latency, rng = 0.05, random.Random(5)
    for _ in range(3):
        process = start(provider)
        wait_for(provider, len(provider.requests) + rng.randrange(5, 40), process)
        time.sleep(rng.random() * 0.05)
        process.kill()
        process.communicate()
    assert not resume(provider).shortfalls
    replies = Counter(line["key"] for line in stored_lines("run"))
    assert list(replies.values()) == [1] * 168
    assert len(provider.requests) <= 168 + 3 * 8


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_after_ctrl_c_or_a_cancelled_job_nothing_is_sent_again(provider, name):
    provider.latency = 0.2
    process = start(provider, preexec_fn=lambda: signal.signal(signal.Signals[name], signal.SIG_DFL))
    wait_for(provider, 12, process)
    process.send_signal(signal.Signals[name])
    _, messages = process.communicate()
    assert process.returncode == 130
    assert "again to resume" in messages
    assert len(provider.requests) < 168
    provider.latency = 0
    resume(provider)
    assert len(provider.requests) == 168


def test_a_second_process_is_turned_away(provider):
    provider.latency = 0.5
    process = start(provider)
    wait_for(provider, 1, process)
    with pytest.raises(twinbench.InputError, match="another twinbench process"):
        resume(provider)
    process.kill()
    process.communicate()


def test_a_file_that_cannot_grow_loses_no_reply(provider):
    resource = pytest.importorskip("resource")
    provider.latency = 0.02
    process = start(provider, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (80_000, 80_000)))
    _, messages = process.communicate()
    assert process.returncode == 1
    assert "cannot write" in messages
    assert not resume(provider).shortfalls
    assert len(provider.requests) == 168
    assert "error" not in statuses("run")


@pytest.mark.parametrize(("cut", "sent_again"), [(1, 0), (40, 1)])
def test_a_torn_last_line_costs_at_most_itself(provider, cut, sent_again):
    run_small("openai-api/m", base_url=provider.url)
    (journal,) = Path("run/replies").iterdir()
    journal.write_bytes(journal.read_bytes()[:-cut])
    assert statuses("run")["unsent"] == sent_again
    run_small("openai-api/m", base_url=provider.url, repeats=2)
    assert len(provider.requests) == 48 + sent_again
    assert len(stored_lines("run")) == 48


def test_only_new_requests_are_sent(provider):
    sent = []
    for extractors, options in [
        (["openai-api/a"], {}),
        (["openai-api/a"], {"settings": {"timeout": 9}, "concurrency": 2}),
        (["openai-api/a", "openai-api/b"], {}),
        (["openai-api/a"], {"repeats": 3}),
        (["openai-api/b"], {"page_types": ["product", "recipe"]}),
    ]:
        run_small(extractors, base_url=provider.url, **options)
        sent.append(len(provider.requests) - sum(sent))
    assert sent == [24, 0, 24, 48, 24]


def test_changed_settings_neither_mix_with_old_replies_nor_destroy_them(provider):
    for temperature in (0.2, 0.9, 0.2):
        run_small({"use": "openai-api/m", "name": "mine", "temperature": temperature}, base_url=provider.url)
    assert len(provider.requests) == 48
    current, earlier = twinbench.open_run("run").manifest.extractors
    assert (current.name, current.settings["temperature"]) == ("mine", 0.2)
    assert earlier.replaced and not current.replaced
    assert statuses("run", earlier.name).total() == statuses("run", "mine").total() == 24


def test_other_pages_are_refused_in_a_used_folder():
    run_small(nulls)
    with pytest.raises(twinbench.InputError, match="holds a run of other pages"):
        run_small(nulls, seed=99)
    assert "error" not in statuses("run")


def test_a_replaced_extractor_of_format_1_stays_replaced():
    run_small(nulls)
    manifest = json.loads(Path("run/run.json").read_text())
    (stored,) = manifest["extractors"]
    del stored["replaced"]
    stored["name"] = name = f"nulls (earlier, {stored['id'][:6]})"
    Path("run/run.json").write_text(json.dumps(manifest | {"format": 1}))
    assert twinbench.open_run("run").manifest.extractors[0].replaced
    assert {row.extractor for row in twinbench.report("run").rows} == {name}


def test_a_misspelt_option_sends_nothing(provider):
    with pytest.raises(TypeError, match="did you mean 'dry_run'"):
        run_small("openai-api/m", base_url=provider.url, dryrun=True)
    assert not provider.requests


@pytest.mark.parametrize("signals", [["SIGKILL"], ["SIGTERM", "SIGINT"]])
def test_requests_abandoned_in_flight_count_towards_the_budget(provider, signals):
    provider.script = lambda _: asyncio.sleep(60) if len(provider.requests) > 2 else None
    flags = ("--set", "price.per_request=0.01", "--budget", "0.12")
    process = start(provider, *flags, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    wait_for(provider, 10, process)
    for name in signals:
        process.send_signal(signal.Signals[name])
        time.sleep(0.3)
    process.communicate()
    provider.script = None
    resume(provider, budget=0.12, settings={"price": {"per_request": 0.01}})
    assert len(provider.requests) == 12


def test_replies_are_synced_while_the_run_goes_on(provider, monkeypatch):
    answered_at_sync = []
    monkeypatch.setattr("twinbench.engine.recorder._SYNC_EVERY_S", 0)
    monkeypatch.setattr("os.fsync", lambda _: answered_at_sync.append(provider.statuses[200]))
    provider.latency = 0.03
    run_small("openai-api/m", base_url=provider.url, concurrency=1)
    assert 0 < answered_at_sync[0] < 24


def test_an_interrupted_batch_with_no_folder_says_that_nothing_was_stored(provider):
    provider.latency = 5
    Path("claims.jsonl").write_text('{"text": "Now $5", "field": "price", "value": "$5"}')
    arguments = ["verify", "--batch", "claims.jsonl", "-c", "openai-api/m", "--base-url", provider.url]
    process = subprocess.Popen(
        [sys.executable, "-m", "twinbench", *arguments], stderr=subprocess.PIPE, text=True
    )
    wait_for(provider, 1, process)
    process.terminate()
    assert process.communicate()[1].startswith("Stopped. No reply was stored: give --out")


@pytest.mark.parametrize(
    "damage",
    [
        lambda line: "<<<<<<< HEAD",
        lambda line: line | {"reply": {"text": None}},
        lambda line: line | {"reply": {"text": "", "cost_usd": "1"}},
        lambda line: line | {"at": None},
        lambda line: line | {"latency_s": "soon"},
        lambda line: [line],
    ],
)
def test_a_damaged_line_is_named(damage):
    first = stored_lines(run_small("always-null"))[0]
    (journal,) = Path("run/replies").iterdir()
    journal.write_text(f"{json.dumps(damage(first))}\n{journal.read_text()}")
    with pytest.raises(twinbench.InputError, match=r"jsonl, line 1: damaged"):
        statuses("run")


@pytest.mark.parametrize("suite", ["run", None])
def test_a_run_whose_pages_were_edited_is_not_continued(suite):
    run_small(nulls)
    manifest = Path("run/run.json").read_text()
    for page in Path("run/pages").iterdir():
        page.write_text(page.read_text().replace("<body", "<p>Sale</p><body"))
    with pytest.raises(twinbench.InputError, match=r"its pages or pairs\.jsonl were changed"):
        run_small(nulls, suite=suite)
    assert Path("run/run.json").read_text() == manifest


@pytest.mark.parametrize("as_released", [False, True])
def test_a_run_survives_gits_autocrlf(as_released):
    before = statuses(run_small(nulls))
    if as_released:
        Path("run/.gitattributes").unlink()
    git = ["git", "-c", "user.name=a", "-c", "user.email=a@example.com", "-c", "commit.gpgsign=false"]
    for step in ("init -q", "add run", "commit -qm run", "clone -q -c core.autocrlf=true . clone"):
        subprocess.run([*git, *step.split()], check=True)
    assert (b"\r\n" in next(Path("clone/run/pages").iterdir()).read_bytes()) == as_released
    assert statuses("clone/run") == statuses(run_small(nulls, out="clone/run")) == before
    assert len(stored_lines("clone/run")) == 24


def test_two_names_for_one_extractor_are_two_rows():
    run = run_small([{"use": nulls, "name": name} for name in ("a", "b")])
    assert statuses(run, "a").total() == statuses(run, "b").total() == 24
