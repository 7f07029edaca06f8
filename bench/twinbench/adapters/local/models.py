"""Loads a model, never running code that comes with it, and gives it turns on the device."""

import asyncio
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from twinbench.adapters.calls import in_thread
from twinbench.adapters.latency import count_work
from twinbench.adapters.local.number_formats import best_device, fastest_format, has_int8
from twinbench.adapters.local.revisions import model_folder
from twinbench.adapters.reply import Stop

Result = TypeVar("Result")

TURN = threading.Lock()
"""Held to compute, and also to load: transformers changes torch's global defaults while it does."""
# Always the same thread, because each new one would start a pool of torch's own.
_WORKER = ThreadPoolExecutor(1, "inference")
_LOADED_AS = {"stored": "auto", "int8": "bfloat16"}
# Their own messages open with a status code and a request's id.
_HUB_REFUSALS = {
    "RepositoryNotFoundError": "it is neither a folder nor a model that you can read on the Hugging Face Hub",
    "GatedRepoError": "it is gated: accept its terms on the Hugging Face Hub, and set HF_TOKEN",
    "RevisionNotFoundError": "it has no such revision",
    "RemoteEntryNotFoundError": "it has no config.json, so it is not a transformers model",
}


async def on_device(work: Callable[[], Result]) -> Result:
    """Run a short piece of model work, without gradients, when its turn comes. The wait is not latency."""

    def in_turn() -> tuple[Result, float]:
        import torch

        with TURN, torch.inference_mode():
            began = time.monotonic()
            return work(), time.monotonic() - began

    result, seconds = await asyncio.wrap_future(_WORKER.submit(in_turn))
    count_work(seconds)
    return result


async def load_model(
    name: str, auto_class: str, *, dtype: str = "auto", revision: str | None = None
) -> tuple[Any, Any]:
    """The tokenizer and the model. `auto_class` names its task, such as AutoModelForCausalLM."""
    return await in_thread(lambda: _load(name, auto_class, dtype, revision))


def _load(name: str, auto_class: str, dtype: str, revision: str | None) -> tuple[Any, Any]:
    with TURN:
        import huggingface_hub
        import transformers

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        if sys.stderr.isatty():
            # A download can take minutes, and should not look like a hang.
            huggingface_hub.utils.enable_progress_bars()  # type: ignore[attr-defined]
        dtype = fastest_format() if dtype == "auto" else dtype
        if dtype == "int8" and not has_int8():
            raise Stop(
                "dtype int8 needs a CPU with the VNNI instructions, and no accelerator; leave dtype out"
            )
        folder = model_folder(name)
        source = str(folder or name)
        options = {"revision": None if folder else revision, "trust_remote_code": False}
        try:
            model, report = getattr(transformers, auto_class).from_pretrained(
                source, dtype=_LOADED_AS.get(dtype, dtype), output_loading_info=True, **options
            )
            tokenizer = transformers.AutoTokenizer.from_pretrained(source, **options)
        except (OSError, ValueError) as error:
            raise cannot_load(name, error) from None
        # transformers would fill these with random numbers, and the answers would be noise.
        if missing := sorted(report["missing_keys"]):
            raise Stop(f"{name} was not trained for this task: it has no weights for {missing[0]}")
        if dtype == "int8":
            from twinbench.adapters.local.int8 import use_int8

            use_int8(model, rest=fastest_format())
        return tokenizer, model.to(best_device())


def cannot_load(name: str, error: Exception) -> Stop:
    return Stop(f"cannot load {name}: {_cause(error)}")


def _cause(error: Exception) -> str:
    message = str(error)
    if "trust_remote_code" in message:
        return "it needs its own code to run, which twinbench never runs; serve it and use openai-api/"
    if message.startswith("Unrecognized configuration class"):
        return "it is a model for another task"
    if type(error).__name__ in _HUB_REFUSALS:
        return _HUB_REFUSALS[type(error).__name__]
    return message.strip().partition("\n")[0]


def context_length(tokenizer: Any, model: Any) -> int:
    """How many tokens the model takes at once."""
    config = model.config.get_text_config()
    return int(min(tokenizer.model_max_length, getattr(config, "max_position_embeddings", sys.maxsize)))
