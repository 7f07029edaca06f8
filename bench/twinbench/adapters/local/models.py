"""Loads a model, never running code that comes with it, and gives it turns on the device."""

import asyncio
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from twinbench.adapters.function import in_thread
from twinbench.adapters.reply import Stop

Result = TypeVar("Result")

TURN = threading.Lock()
"""Held to compute, and also to load: transformers changes torch's global defaults while it does."""
# Always the same thread, because each new one would start a pool of torch's own.
_WORKER = ThreadPoolExecutor(1, "inference")


def best_device() -> Any:
    import torch

    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


async def on_device(work: Callable[[], Result]) -> Result:
    """Run a short piece of model work, without gradients, when its turn comes."""

    def in_turn() -> Result:
        import torch

        with TURN, torch.inference_mode():
            return work()

    return await asyncio.wrap_future(_WORKER.submit(in_turn))


async def load_model(name: str, auto_class: str) -> tuple[Any, Any]:
    """The tokenizer and the model. `auto_class` names its task, such as AutoModelForCausalLM."""
    return await in_thread(lambda: _load(name, auto_class))


def _load(name: str, auto_class: str) -> tuple[Any, Any]:
    with TURN:
        import huggingface_hub
        import transformers

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        if sys.stderr.isatty():
            # A download can take minutes, and should not look like a hang.
            huggingface_hub.utils.enable_progress_bars()  # type: ignore[attr-defined]
        device, source = best_device(), str(Path(name).expanduser()) if name.startswith("~") else name
        try:
            model, report = getattr(transformers, auto_class).from_pretrained(
                source,
                trust_remote_code=False,
                # Most CPUs have no 16-bit arithmetic, and are several times slower pretending to.
                dtype="float32" if device.type == "cpu" else "auto",
                output_loading_info=True,
            )
            tokenizer = transformers.AutoTokenizer.from_pretrained(source, trust_remote_code=False)
        except (OSError, ValueError) as error:
            raise Stop(f"cannot load {name}: {_cause(error)}") from None
        # transformers would fill these with random numbers, and the answers would be noise.
        if missing := sorted(report["missing_keys"]):
            raise Stop(f"{name} was not trained for this task: it has no weights for {missing[0]}")
        return tokenizer, model.to(device)


def _cause(error: Exception) -> str:
    message = str(error)
    if "trust_remote_code" in message:
        return "it needs its own code to run, which twinbench never runs; serve it and use openai-api/"
    if message.startswith("Unrecognized configuration class"):
        return "it is a model for another task"
    return message.strip().partition("\n")[0]


def context_length(tokenizer: Any, model: Any) -> int:
    """How many tokens the model takes at once."""
    config = model.config.get_text_config()
    return int(min(tokenizer.model_max_length, getattr(config, "max_position_embeddings", sys.maxsize)))
