"""Times `hf/` against a plain transformers loop, one prompt at a time, and compares their replies.

python -m tests.speed.local_model [MODEL] [--pairs N]
"""

import argparse
import asyncio
import time

import torch
from tabulate import tabulate
from transformers import AutoModelForCausalLM, AutoTokenizer

import twinbench
from twinbench.adapters.loader import load
from twinbench.adapters.local.completion import json_closed
from twinbench.adapters.local.models import best_device
from twinbench.adapters.runner import INSTRUCTION


def timed(work):
    wall, cpu = time.perf_counter(), time.process_time()
    return work(), time.perf_counter() - wall, time.process_time() - cpu


def plain_loop(name, prompts, max_tokens):
    """It has the same number format and the same early stop, so that neither counts as a gain."""
    device = best_device()
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForCausalLM.from_pretrained(name, dtype="float32" if device.type == "cpu" else "auto")
    model.to(device)

    def reply(prompt):
        messages = [{"role": "user", "content": prompt}]
        inputs = tokenizer.apply_chat_template(messages, add_generation_prompt=True, return_tensors="pt")

        def text(ids):
            return tokenizer.decode(ids[0, inputs["input_ids"].shape[1] :], skip_special_tokens=True)

        def closed(ids, *_, **__):
            return torch.tensor([json_closed(text(ids))], device=device)

        limits = {"max_new_tokens": max_tokens, "stopping_criteria": [closed]}
        return text(model.generate(**inputs.to(device), do_sample=False, **limits))

    return timed(lambda: [reply(prompt) for prompt in prompts])


def ours(runner, requests):
    async def ask():
        return [reply.text for reply in await asyncio.gather(*map(runner.extract, requests))]

    asyncio.run(runner.open())
    return timed(lambda: asyncio.run(ask()))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", nargs="?", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--pairs", type=int, default=6, help="from classic, of four prompts each")
    options = parser.parse_args()

    suite = twinbench.load_suite("classic")
    requests = [
        twinbench.Request(suite.html(pair, twin), pair.fields, instruction)
        for pair in suite.pairs[:: len(suite.pairs) // options.pairs][: options.pairs]
        for twin in ("present", "absent")
        for instruction in (INSTRUCTION, None)
    ]
    _, runner = load(f"hf/{options.model}", {})
    fast, *fast_times = ours(runner, requests)
    slow, *slow_times = plain_loop(options.model, map(runner.prompt, requests), runner.settings.max_tokens)

    ratios = [theirs / mine for theirs, mine in zip(slow_times, fast_times, strict=True)]
    rows = [["plain loop", *slow_times], ["hf/", *fast_times], ["ratio", *ratios]]
    print(tabulate(rows, ["", "wall s", "CPU s"], floatfmt=".2f"))
    same = sum(mine == theirs for mine, theirs in zip(fast, slow, strict=True))
    print(f"{same} of {len(requests)} replies are identical; torch threads: {torch.get_num_threads()}")


if __name__ == "__main__":
    main()
