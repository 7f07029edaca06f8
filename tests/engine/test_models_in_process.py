import asyncio

from tests.support.boards import plain_suite
from tests.support.runs import stored_lines
from twinbench import Runner, Stop, run
from twinbench.adapters.latency import count_work
from twinbench.runs.manifest import read_manifest


def test_models_take_turns_in_memory_and_one_that_cannot_load_holds_up_no_other():
    events = []

    class First(Runner):
        holds_model = True

        async def open(self):
            events.append(f"open {type(self).__name__}")

        async def extract(self, request):
            await asyncio.sleep(0.01)
            return {}

        async def close(self):
            events.append(f"close {type(self).__name__}")

    class Broken(First):
        async def open(self):
            raise Stop("no weights")

    class Last(First):
        pass

    result = run([First, Broken, Last], suite=plain_suite(traps=1), out="run")
    assert events == ["open First", "close First", "open Last", "close Last"]
    assert [each.cause for each in result.shortfalls] == ["no weights"]


def test_latency_is_the_work_that_a_request_counts_and_not_its_wait():
    async def queued(request):
        count_work(0.001)
        await asyncio.sleep(0.05)
        count_work(0.002)
        return {}

    result = run(queued, suite=plain_suite(traps=1), out="run")
    assert {line["latency_s"] for line in stored_lines(result)} == {0.003}


def test_a_settled_setting_is_recorded_and_keeps_replies_apart():
    class Moving(Runner):
        revision = "a"

        def settled(self):
            return {"revision": self.revision}

        def extract(self, request):
            return {}

    for Moving.revision in "aab":
        result = run(Moving, suite=plain_suite(traps=1), out="run")
    assert [each.settings["revision"] for each in read_manifest(result.folder).extractors] == ["a", "b"]
