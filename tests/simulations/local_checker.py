"""Compares ways to judge a value's role, on the page types that the `local` checker's threshold is set on.

python -m tests.simulations.local_checker
"""

import asyncio

import numpy as np
from scipy.stats import mannwhitneyu
from statsmodels.api import Logit, add_constant
from tabulate import tabulate

from twinbench import RoleReader, SpanReader
from twinbench.adapters.local.models import load_model, on_device
from twinbench.checking.local.excerpts import excerpt
from twinbench.checking.local.fitting import MOST_REJECTED, THRESHOLD_SET_ON, counted_candidates
from twinbench.checking.local.model import SHIPPED, RoleModel
from twinbench.text.passages import terms


def role_words(claim):
    return claim.line(claim.mentions[0]).replace(claim.mentions[0].text, " ")


async def shared_words(claims):
    return [len({*terms(claim.subject)} & {*terms(role_words(claim))}) for claim in claims]


async def embeddings(claims):
    tokenizer, model = await load_model("sentence-transformers/all-MiniLM-L6-v2", "AutoModel")

    def embed(text):
        vector = model(**tokenizer(text, return_tensors="pt")).last_hidden_state[0].mean(0)
        return vector / vector.norm()

    return await on_device(lambda: [float(embed(each.subject) @ embed(role_words(each))) for each in claims])


async def question_answering(claims):
    reader, scores = await SpanReader.load("deepset/roberta-base-squad2"), []
    for claim in claims:
        mention = claim.mentions[0]
        context = excerpt(claim.text, mention, claim.subject).context
        span = await reader.best_span(f"What is {claim.subject.lower()}?", context)
        scores.append(span.margin if span.text in mention.text or mention.text in span.text else -15)
    return scores


async def entailment(model, claims):
    read = [excerpt(claim.text, claim.mentions[0], claim.subject) for claim in claims]
    return await on_device(lambda: [model.logits([each]).item() for each in read])


def combined(signals, right, page_types):
    """A logistic regression, each page type scored by one fitted on the others."""
    features, scores = add_constant(np.column_stack(list(signals))), np.zeros(len(right))
    for page_type in set(page_types):
        left_out = page_types == page_type
        fitted = Logit(right[~left_out], features[~left_out]).fit(disp=False)
        scores[left_out] = fitted.predict(features[left_out])
    return scores


def figures(scores, right):
    truths, decoys = np.sort(np.asarray(scores)[right]), np.asarray(scores)[~right]
    area = mannwhitneyu(truths, decoys).statistic / len(truths) / len(decoys)
    caught = (decoys < truths[int(MOST_REJECTED * len(truths))]).sum()
    return f"{area:.2f}", f"{caught}/{len(decoys)} ({caught / len(decoys):.0%})"


async def main():
    candidates = counted_candidates(THRESHOLD_SET_ON)
    claims = [each.claim for each in candidates]
    right = np.array([each.standing == "right" for each in candidates])
    model = await RoleModel.base("auto")
    signals = {
        "words shared with the description": await shared_words(claims),
        "embedding similarity": await embeddings(claims),
        "question answering": await question_answering(claims),
        "entailment, as it comes": await entailment(model, claims),
    }
    page_types = np.array([each.pair.page_type for each in candidates])
    signals["those four combined"] = combined(signals.values(), right, page_types)
    await on_device(lambda: model.absorb(SHIPPED))
    signals["entailment, tuned"] = await entailment(model, claims)
    supports = await asyncio.gather(*map((await RoleReader.load(None)).support, claims))
    signals["tuned, with the page's cues"] = [each.score for each in supports]
    rows = [(name, *figures(scores, right)) for name, scores in signals.items()]
    print(tabulate(rows, ["approach", "AUC", "caught with 5% rejected"], "pipe", disable_numparse=True))


if __name__ == "__main__":
    asyncio.run(main())
