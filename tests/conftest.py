import os
import subprocess
import sys

import pytest
from hypothesis import settings

from tests.support.provider import Provider

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def empty_folder_without_keys(tmp_path, monkeypatch):
    """No test sees the checkout as its user's folder, or spends a developer's real key."""
    monkeypatch.chdir(tmp_path)
    for name in os.environ.copy():
        if name.endswith("_API_KEY"):
            monkeypatch.delenv(name)


@pytest.fixture
def cli():
    """Run the real command in the test's folder."""

    def call(*arguments, stdin=None):
        command = [sys.executable, "-m", "twinbench", *map(str, arguments)]
        done = subprocess.run(command, input=stdin or "", capture_output=True, text=True, timeout=300)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return call


@pytest.fixture
def provider():
    with Provider().running() as running:
        yield running


@pytest.fixture
def quick_retries(monkeypatch):
    monkeypatch.setattr("twinbench.engine.retries.backoff", lambda tries: 0.01)
