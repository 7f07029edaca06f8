"""`twinbench.audit`."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from twinbench.citations.answer_files import Records, read_answers
from twinbench.citations.report import Audit
from twinbench.errors import InputError


def audit(
    answers: Records,
    judge: str | Callable[..., Any] | None = None,
    *,
    question: str | None = None,
    debate: bool = False,
    out: str | Path | None = None,
    statements_per_call: int | None = None,
    passage_size: int | None = None,
    allow_private: bool = False,
    base_url: str | None = None,
    api_key_env: str | None = None,
    settings: Mapping[str, Any] | None = None,
    concurrency: int | None = None,
    budget: float | None = None,
    confirm: Callable[[float], bool] | None = None,
    dry_run: bool = False,
) -> Audit:
    """Score cited answers on DeepTRACE's eight metrics.

    `judge` is "local", a chat model, or a function from a prompt to a reply. It supplies only the labels
    that the answers lack. Without one, nothing is fetched, sent or written. Fetched sources and judgments
    are kept in `out`, so that a second audit asks only about what has changed.
    """
    found = read_answers(answers, question=question, debate=debate)
    if judge is None:
        if base_url or api_key_env or settings or statements_per_call or passage_size:
            raise InputError("those options are for a judge: name one with --judge")
        return Audit(found)

    # Labelled answers are scored without loading the engine.
    from twinbench.adapters.shared_settings import shared_settings
    from twinbench.citations.labelling import label_answers, open_judge, store_for
    from twinbench.engine.workload import Limits

    chosen = open_judge(
        judge, shared_settings(settings, base_url, api_key_env), statements_per_call, passage_size, dry_run
    )
    limits = Limits(concurrency, budget, confirm)
    return Audit(found, label_answers(found, chosen, store_for(answers, out), limits, allow_private, dry_run))
