"""Times our decoder against transformers' own, on one loaded model. If theirs is as fast, ours should go.

python -m tests.speed.local_decoders [MODEL] [--pairs N]
"""

import argparse
import asyncio
import time

import torch
from tabulate import tabulate
from transformers import ContinuousBatchingConfig, GenerationConfig

import twinbench
from tests.speed.local_model import GRANITE
from twinbench.adapters.local.models import load_model
from twinbench.adapters.runner import INSTRUCTION

MAX_TOKENS = 80


def prompt_lookup(model, prompts):
    for prompt in prompts:
        ids = torch.tensor([prompt], device=model.device)
        model.generate(ids, do_sample=False, max_new_tokens=MAX_TOKENS, prompt_lookup_num_tokens=5)


def continuous_batching(model, prompts):
    """With small pages, so that it can share the start of a prompt as ours does."""
    ends = model.generation_config.eos_token_id
    settings = GenerationConfig(do_sample=False, max_new_tokens=MAX_TOKENS, eos_token_id=ends)
    sizes = ContinuousBatchingConfig(page_size=16, num_blocks=48 * len(prompts), max_batch_tokens=256)
    outputs = model.generate_batch(prompts, settings, sizes, warmup=False)
    assert [bool(output.generated_tokens) for output in outputs.values()] == [True] * len(prompts)


def ours(chat, prompts):
    async def ask():
        await asyncio.gather(*(chat.reply(prompt, MAX_TOKENS) for prompt in prompts))

    asyncio.run(ask())


def cpu_seconds(work, *arguments):
    began = time.process_time()
    work(*arguments)
    return time.process_time() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", nargs="?", default=GRANITE)
    parser.add_argument("--pairs", type=int, default=2, help="of product pages, with four prompts each")
    options = parser.parse_args()

    suite = twinbench.load_suite("classic", page_types=["product"])
    prompts = [
        twinbench.Request(suite.html(pair, twin), pair.fields, instruction).prompt()
        for pair in suite.pairs[: options.pairs]
        for twin in ("present", "absent")
        for instruction in (INSTRUCTION, None)
    ]
    dtype = twinbench.LocalChat.fastest_format()
    tokenizer, model = asyncio.run(load_model(options.model, "AutoModelForCausalLM", dtype=dtype))
    chats = [[{"role": "user", "content": prompt}] for prompt in prompts]
    ids = tokenizer.apply_chat_template(chats, add_generation_prompt=True)["input_ids"]

    seconds = {way.__name__: cpu_seconds(way, model, ids) for way in (continuous_batching, prompt_lookup)}
    # Last, since it changes the model's attention.
    chat = twinbench.LocalChat(tokenizer, model, temperature=0, thinking=False)
    seconds["hf/"] = cpu_seconds(ours, chat, prompts)
    rows = [[name, cpu, cpu / seconds["hf/"]] for name, cpu in seconds.items()]
    print(tabulate(rows, [f"{len(prompts)} prompts in {dtype}", "CPU s", "times ours"], floatfmt=".2f"))


if __name__ == "__main__":
    main()
