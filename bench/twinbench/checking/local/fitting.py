"""Rebuilds the offline checker: tunes its model, weighs the page's cues on `wild`, and sets its threshold."""

import asyncio
import hashlib
import importlib.util
import math
import random
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from twinbench.adapters.local.models import on_device
from twinbench.adapters.reply import Stop
from twinbench.checking.claims import Claim
from twinbench.checking.experiment import Candidate, distinct, suite_candidates
from twinbench.checking.local.examples import Example, written_examples
from twinbench.checking.local.excerpts import excerpt
from twinbench.checking.local.model import CARD, SHIPPED, WEIGHTS, RoleModel
from twinbench.checking.local.reader import FitCard, Reading, RoleReader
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
HELD_OUT = (
    "company_profile",
    "flight",
    "investment_fund",
    "podcast_episode",
    "public_tender",
    "restaurant",
    "used_car",
)
MOST_REJECTED, LEAST_CAUGHT = 0.05, 0.85
HIGHEST_THRESHOLD = 0.5
"""The made pages would bear more, but on real ones right values score lower."""
_TOGETHER = 64


def fit(out: str | Path, *, tune: bool = True) -> FitCard:
    """Write a fit into the folder `out`. Use it with the `fitted` setting of the `local` checker.

    Without `tune`, the entailment model's change is the one that ships, and only the rest is fitted.
    """
    if not all(map(importlib.util.find_spec, ("torch", "transformers"))):
        raise InputError('fitting needs the local extra: run pip install ".[local]" in a clone')
    # In a thread, since a notebook's own loop is already running.
    with locked(Path(out)), ThreadPoolExecutor(1) as pool:

        def base(dtype: str) -> RoleModel:
            try:
                return pool.submit(asyncio.run, RoleModel.base(dtype)).result()
            except Stop as failure:
                raise InputError(str(failure)) from None

        write_whole(Path(out, WEIGHTS), _tuned(base("float32")) if tune else (SHIPPED / WEIGHTS).read_bytes())
        # In the number format that the checker will run in.
        return pool.submit(asyncio.run, calibrate(base("auto"), Path(out))).result()


def _tuned(model: RoleModel) -> bytes:
    from safetensors.torch import save

    from twinbench.checking.local.tuning import tune

    chance = random.Random(SEED)
    examples = training_examples(chance)
    say(f"Tuning on {len(examples):,} examples")
    return save(tune(model, examples, chance))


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


def wild_candidates() -> list[Candidate]:
    drawn = suite_candidates(load_suite("wild", seed=SEED))
    return [
        each
        for each in distinct(drawn)
        if each.standing != "uncounted" and each.pair.page_type not in HELD_OUT
    ]


def lessons(candidates: Sequence[Candidate]) -> Iterator[tuple[Claim, bool]]:
    """Each claim and whether it is right, with its markup and as plain text."""
    for each in candidates:
        for claim in (each.claim, each.claim.without_markup):
            yield claim, each.standing == "right"


async def calibrate(model: RoleModel, folder: Path) -> FitCard:
    """Weigh the cues and set the threshold for the change in `folder`, and write their card."""
    from twinbench.checking.local.weighing import weigh

    await on_device(lambda: model.absorb(folder))
    reader, wild = RoleReader(model), wild_candidates()
    claims, are_right = zip(*lessons(wild), strict=True)
    say(f"Reading {len(claims):,} claims")
    cues = weigh(await readings(reader, claims), are_right)
    candidates = counted_candidates(THRESHOLD_SET_ON)
    scores = [each.score(cues) for each in await readings(reader, [each.claim for each in candidates])]
    right, made_up = (
        [score for score, each in zip(scores, candidates, strict=True) if each.standing == standing]
        for standing in ("right", "made_up")
    )
    threshold = min(choose_threshold(right, made_up), HIGHEST_THRESHOLD)
    caught, rejected = (f"{sum(one < threshold for one in each)} of {len(each)}" for each in (made_up, right))
    say(f"Threshold {threshold}: where it was set, {caught} decoys caught and {rejected} truths rejected")
    digest = hashlib.sha256((folder / WEIGHTS).read_bytes()).hexdigest()[:16]
    page_types = sorted({*TUNED_ON, *THRESHOLD_SET_ON, *(each.pair.page_type for each in wild)})
    card = FitCard(digest=digest, threshold=threshold, page_types=page_types, cues=cues)
    write_json(folder / CARD, card)
    return card


async def readings(reader: RoleReader, claims: Sequence[Claim]) -> list[Reading]:
    found = []
    for start in range(0, len(claims), _TOGETHER):
        found += await asyncio.gather(*map(reader.read, claims[start : start + _TOGETHER]))
    return found


def choose_threshold(right: Sequence[float], made_up: Sequence[float]) -> float:
    """Midway, in log odds, through the thresholds that meet both aims. If none does, right values win."""
    highest = sorted(right)[int(MOST_REJECTED * len(right))]
    lowest = sorted(made_up)[math.ceil(LEAST_CAUGHT * len(made_up)) - 1]
    if lowest >= highest:
        return highest
    odds = math.sqrt(math.prod((score + 1e-3) / (1 - score + 1e-3) for score in (lowest, highest)))
    return round(odds / (1 + odds), 3)
