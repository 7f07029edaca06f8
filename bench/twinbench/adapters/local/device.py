"""Where models compute. They take turns, since each one already uses every core."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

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
