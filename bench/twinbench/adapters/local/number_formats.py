"""The number formats that a model can compute in, and which is fastest here."""

from typing import Any, Literal

NumberFormat = Literal["auto", "bfloat16", "float16", "float32", "stored"]
"""`auto` is the fastest on this device, and `stored` is the format of the model's own files."""


def best_device() -> Any:
    import torch

    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def _cpu_has(*instructions: str) -> bool:
    import torch

    capabilities = torch.cpu.get_capabilities()
    return torch.backends.mkldnn.is_available() and any(map(capabilities.get, instructions))


def has_int8() -> bool:
    """Without VNNI, the sums of 8-bit products overflow, and the results are wrong."""
    return best_device().type == "cpu" and _cpu_has("avx512_vnni", "avx_vnni")


def fastest_format(*, int8: bool = False) -> str:
    """`int8` allows that format, which pays only in the wide layers of a chat model."""
    if best_device().type != "cpu":
        return "stored"
    if int8 and has_int8():
        return "int8"
    # A CPU without 16-bit arithmetic is several times slower pretending to have it.
    return "bfloat16" if _cpu_has("avx512_bf16") else "float32"
