"""The same prompts as an Inspect AI task, with the lightest scorer that reads a reply."""

import json
from pathlib import Path

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import Score, mean, scorer
from inspect_ai.solver import generate


@scorer(metrics=[mean()])
def nulls():
    async def score(state, target):
        return Score(value=list(json.loads(state.output.completion).values()).count(None))

    return score


@task
def twins(prompts):
    samples = [Sample(input=prompt) for _, prompt in json.loads(Path(prompts).read_text())]
    return Task(dataset=samples, solver=generate(), scorer=nulls())
