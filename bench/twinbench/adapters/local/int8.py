"""Linear layers that multiply 8-bit integers, on CPUs with the VNNI instructions.

Each row of weights and each token has its own scale, so no calibration is needed and no request affects
another. A few channels of a language model are huge, and would leave the others no precision. So both sides
are first turned by a Hadamard matrix, which spreads those out and keeps the product (QuaRot; Ashkboos et
al., 2024).
"""

from typing import Any

import torch
from scipy.linalg import hadamard

_BLOCK = 64
# Narrow layers, such as routers and classifiers, take no time and make the closest calls.
_FEWEST_OUTPUTS = 256
# Few enough to stay in the processor's cache while they are rounded.
_ROWS_AT_ONCE = 64
_ZERO = 128


def use_int8(model: Any, rest: str) -> None:
    """Change the model's wide linear layers. All else is computed in the format `rest`."""
    rotation = torch.tensor(hadamard(_BLOCK) / _BLOCK**0.5, dtype=getattr(torch, rest))
    for layer in model.modules():
        wide = type(layer) is torch.nn.Linear and layer.out_features >= _FEWEST_OUTPUTS
        if wide and layer.in_features % _BLOCK == 0:
            # Its weight stays, for the architectures that look at it.
            layer.forward = _Product(layer, rotation)
        else:
            for parameter in layer.parameters(recurse=False):
                if parameter.dtype == torch.bfloat16:
                    parameter.data = parameter.data.to(rotation)


class _Product:
    def __init__(self, layer: Any, rotation: Any) -> None:
        self._rotation = rotation
        rows, scales = zip(*map(self._rounded, layer.weight.detach().split(_ROWS_AT_ONCE)), strict=True)
        self._weights = torch.ops.onednn.qlinear_prepack(torch.cat(rows), None)
        self._scales = torch.cat(scales).flatten().float()
        self._zeros = torch.zeros(layer.out_features, dtype=torch.long)
        self._bias = None if layer.bias is None else layer.bias.detach().to(rotation)

    def _rounded(self, rows: Any) -> tuple[Any, Any]:
        """The turned rows as integers, and the scale of each."""
        turned = (rows.reshape(-1, _BLOCK).to(self._rotation) @ self._rotation).view(len(rows), -1)
        scales = turned.abs().amax(1, keepdim=True).clamp_(min=1e-20) / 126
        return turned.float().mul_(1 / scales.float()).round_().to(torch.int8), scales

    def __call__(self, inputs: Any) -> Any:
        shape = *inputs.shape[:-1], len(self._scales)
        # In a mixture of experts, a layer may be given no tokens.
        if not inputs.numel():
            return inputs.new_empty(shape)
        tokens, scales = self._rounded(inputs.reshape(-1, inputs.shape[-1]))
        # Signed inputs would be given a kernel that is thousands of times slower.
        unsigned = tokens.view(torch.uint8).bitwise_xor_(_ZERO)
        weights = self._weights, self._scales, self._zeros
        outputs = torch.ops.onednn.qlinear_pointwise(
            unsigned, 1.0, _ZERO, *weights, None, 1.0, 0, self._rotation.dtype, "none", [], ""
        ).mul_(scales)
        if self._bias is not None:
            outputs += self._bias
        return outputs.view(shape).to(inputs.dtype)
