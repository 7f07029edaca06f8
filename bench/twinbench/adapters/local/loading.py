"""Loads a model from the Hugging Face Hub or a folder, and never runs code that comes with it."""

import sys
from pathlib import Path
from typing import Any

from twinbench.adapters.calling import in_thread
from twinbench.adapters.local.device import TURN, best_device
from twinbench.adapters.reply import Stop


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
