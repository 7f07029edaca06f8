"""Rebuilds the offline checker: tunes its model, then sets its threshold on other page types."""

import asyncio
import hashlib
import importlib.util
import math
import random
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from twinbench.adapters.local.models import on_device
from twinbench.adapters.reply import Stop
from twinbench.checking.experiment import Candidate, distinct, suite_candidates
from twinbench.checking.local.examples import Example, written_examples
from twinbench.checking.local.model import CARD, WEIGHTS, FitCard, RoleModel, RoleReader, excerpt
from twinbench.engine.output import locked
from twinbench.errors import InputError
from twinbench.files import write_json, write_whole
from twinbench.suites.loading import load_suite
from twinbench.terminal import say

SEED = 7
TUNED_ON = ("article", "contact", "event", "job", "news", "product", "recipe")
THRESHOLD_SET_ON = (
    "clinic_doctor",
    "film",
    "hotel",
    "online_course",
    "property_listing",
    "research_paper",
    "software_release",
)
MOST_REJECTED, LEAST_CAUGHT = 0.05, 0.78


def fit(out: str | Path) -> FitCard:
    """Write a fit into the folder `out`. Use it with the `fitted` setting of the `local` checker."""
    if not all(map(importlib.util.find_spec, ("torch", "transformers"))):
        raise InputError('fitting needs the local extra: run pip install ".[local]" in a clone')
    # In a thread, since a notebook's own loop is already running.
    with locked(Path(out)), ThreadPoolExecutor(1) as pool:
        try:
            model = pool.submit(asyncio.run, RoleModel.base()).result()
        except Stop as failure:
            raise InputError(str(failure)) from None
        from safetensors.torch import save

        from twinbench.checking.local.tuning import tune

        chance = random.Random(SEED)
        examples = training_examples(chance)
        say(f"Tuning on {len(examples):,} examples")
        write_whole(Path(out, WEIGHTS), save(tune(model, examples, chance)))
        return pool.submit(asyncio.run, calibrate(model, Path(out))).result()


def training_examples(chance: random.Random) -> list[Example]:
    examples = list(written_examples(chance))
    for each in counted_candidates(TUNED_ON):
        claim = each.claim
        if claim.mentions:
            read = excerpt(claim.text, claim.mentions[0], claim.subject)
            examples.append(Example(read, each.standing == "right"))
    return examples


def counted_candidates(page_types: Sequence[str]) -> list[Candidate]:
    suite = load_suite("full", seed=SEED, pairs=2, page_types=page_types)
    return [each for each in distinct(suite_candidates(suite)) if each.standing != "uncounted"]


async def calibrate(model: RoleModel, folder: Path) -> FitCard:
    """Set the threshold for the weights in `folder`, and write their card."""
    await on_device(lambda: model.absorb(folder))
    reader, candidates = RoleReader(model), counted_candidates(THRESHOLD_SET_ON)
    supports = await asyncio.gather(*(reader.support(each.claim) for each in candidates))
    right, made_up = (
        [
            support.score
            for support, each in zip(supports, candidates, strict=True)
            if each.standing == standing
        ]
        for standing in ("right", "made_up")
    )
    threshold = choose_threshold(right, made_up)
    caught, rejected = (f"{sum(one < threshold for one in each)} of {len(each)}" for each in (made_up, right))
    say(f"Threshold {threshold}: where it was set, {caught} decoys caught and {rejected} truths rejected")
    digest = hashlib.sha256((folder / WEIGHTS).read_bytes()).hexdigest()[:16]
    card = FitCard(digest=digest, threshold=threshold, page_types=sorted(TUNED_ON + THRESHOLD_SET_ON))
    write_json(folder / CARD, card)
    return card


def choose_threshold(right: Sequence[float], made_up: Sequence[float]) -> float:
    """Midway, in log odds, through the thresholds that meet both aims. If none does, right values win."""
    highest = sorted(right)[int(MOST_REJECTED * len(right))]
    lowest = sorted(made_up)[math.ceil(LEAST_CAUGHT * len(made_up)) - 1]
    if lowest >= highest:
        return highest
    odds = math.sqrt(math.prod((score + 1e-3) / (1 - score + 1e-3) for score in (lowest, highest)))
    return round(odds / (1 + odds), 3)
