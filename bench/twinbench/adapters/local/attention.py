"""Attention for a CPU, where the stock one copies shared keys for each head and is no faster in bfloat16."""

from typing import Any

import torch
from transformers import AttentionInterface

_NAME = "twinbench_cpu"
# Below this, a call for each head costs more than it saves.
_FEWEST_TOKENS_BY_HEAD = 64


def use_cpu_attention(model: Any) -> None:
    """For a model that is always given its whole mask, as `Slots` gives it."""
    if model.device.type == "cpu" and model.config._attn_implementation == "sdpa":
        AttentionInterface.register(_NAME, _attention)
        model.set_attn_implementation(_NAME)


def _attention(module: Any, query: Any, key: Any, value: Any, attention_mask: Any, **options: Any) -> Any:
    if attention_mask.shape[1] > 1 or options.get("position_bias") is not None:
        return AttentionInterface()["sdpa"](module, query, key, value, attention_mask, **options)
    rows, heads, tokens, size = query.shape
    scale, group = options.get("scaling") or size**-0.5, heads // key.shape[1]
    if rows == 1 and tokens >= _FEWEST_TOKENS_BY_HEAD and query.dtype == torch.bfloat16:
        outputs = []
        for head in range(heads):
            scores = torch.addmm(attention_mask[0, 0], query[0, head], key[0, head // group].T, alpha=scale)
            outputs.append(scores.softmax(-1) @ value[0, head // group])
        return torch.stack(outputs, 1)[None], None
    # The heads that share keys are read as one head with more tokens.
    queries, mask = query.reshape(rows, -1, group * tokens, size), attention_mask.repeat(1, 1, group, 1)
    output = torch.nn.functional.scaled_dot_product_attention(queries, key, value, mask, scale=scale)
    return output.reshape(rows, heads, tokens, -1).transpose(1, 2).contiguous(), None
