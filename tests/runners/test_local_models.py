"""The decoders are checked against `generate` on tiny untrained models, and the runners on real ones."""

import asyncio
import json
import os
import string
import weakref
from types import SimpleNamespace

import pytest

from tests.support.boards import plain_suite
from tests.support.runs import statuses, stored_lines
from twinbench import Failure, Field, InputError, LocalChat, Request, Stop, run
from twinbench.adapters.latency import stopwatch
from twinbench.adapters.loader import load
from twinbench.adapters.local.batching import Batcher
from twinbench.adapters.local.completion import Completion, json_closed
from twinbench.adapters.local.models import load_model
from twinbench.adapters.local.number_formats import has_int8
from twinbench.runs.manifest import read_manifest

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")
tokenizers = pytest.importorskip("tokenizers")

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SIZES = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 4, "num_key_value_heads": 2}
ARCHITECTURES = {
    "llama": SIZES,
    "qwen3": {**SIZES, "head_dim": 8},
    "gpt2": {"n_embd": 32, "n_head": 4},
    "mistral": {**SIZES, "sliding_window": 8},
    "lfm2": {**SIZES, "layer_types": ["conv", "full_attention"]},
}


def tiny_model(folder="tiny", architecture="llama", template="{{ messages[0].content }}<end>", **sizes):
    """A token is a letter. With so few of them, the model ends its replies after all sorts of lengths."""
    letters = ["<end>", *string.ascii_lowercase[:14], *"<>?"]
    core = tokenizers.Tokenizer(
        tokenizers.models.BPE({letter: id for id, letter in enumerate(letters)}, [], unk_token="?")
    )
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=core, eos_token="<end>", chat_template=template
    )
    config = transformers.AutoConfig.for_model(
        architecture,
        vocab_size=len(letters),
        num_hidden_layers=2,
        max_position_embeddings=1024,
        bos_token_id=0,
        eos_token_id=0,
        pad_token_id=None,
        **{"initializer_range": 0.5, **ARCHITECTURES[architecture], **sizes},
    )
    torch.manual_seed(1)
    model = transformers.AutoModelForCausalLM.from_config(config).eval()
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return tokenizer, model


def replies(prompts, max_tokens=12, **options):
    async def ask():
        model = await LocalChat.load("tiny", **{"dtype": "float32", **options})
        return await asyncio.gather(
            *(model.reply(prompt, max_tokens) for prompt in prompts), return_exceptions=True
        )

    return asyncio.run(ask())


def test_a_system_message_reaches_the_model_or_stops_it():
    tiny_model(template="{% for message in messages %}{{ message.content }}{% endfor %}")
    model = asyncio.run(LocalChat.load("tiny", dtype="float32"))
    assert asyncio.run(model.reply("abc", 1, system="de")).input_tokens == 5
    tiny_model(template="{{ messages[-1].content }}")
    model = asyncio.run(LocalChat.load("tiny", dtype="float32"))
    with pytest.raises(Stop, match="drops a system message"):
        asyncio.run(model.reply("abc", 1, system="de"))


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_batched_replies_are_those_of_one_prompt_at_a_time(architecture):
    tokenizer, model = tiny_model(architecture=architecture)
    pages = ["abc" * 5, "abc" * 4 + "d", "ab", "lkj" * 9, "defg" * 150, "m"]
    prompts = [page + question for page in pages for question in ("", "a", "b", "ca", "g", "nnh", "nnh")]
    expected = []
    for prompt in prompts:
        ids = torch.tensor([tokenizer.encode(f"{prompt}<end>")])
        written = model.generate(ids, attention_mask=torch.ones_like(ids), max_new_tokens=12)[
            0, ids.shape[1] :
        ]
        expected.append((tokenizer.decode(written, skip_special_tokens=True), len(written)))
    assert len(set(expected)) > 5
    assert [(reply.text, reply.output_tokens) for reply in replies(prompts)] == expected


def test_a_shared_prefix_is_read_once(monkeypatch):
    tiny_model()
    read, embed = [], torch.nn.Embedding.forward
    monkeypatch.setattr(
        torch.nn.Embedding, "forward", lambda me, ids: read.append(ids.numel()) or embed(me, ids)
    )
    replies(["abcd" * 50 + end for end in "efgh"], max_tokens=1)
    assert 200 < sum(read) < 220


@pytest.mark.parametrize("architecture", ["llama", "mistral"])
def test_a_temperature_samples(architecture):
    tiny_model(architecture=architecture)
    assert len({reply.text for reply in replies(["abc"] * 8, temperature=5.0)}) > 4


def test_a_prompt_over_the_context_is_refused_and_the_others_are_answered():
    tiny_model()
    refused, answered = replies(["a" * 1020, "abc"])
    assert isinstance(refused, Failure)
    assert "1,021 tokens" in str(refused) and "1,024" in str(refused)
    assert answered.input_tokens == 4


def test_a_page_cannot_end_the_turn():
    tiny_model()
    assert replies(["a<end>b"])[0].input_tokens == len("a<end>b") + 1


def test_reasoning_that_the_template_opens_is_marked_as_reasoning():
    tiny_model(template="{{ messages[0].content }}{% if enable_thinking %}<think>\n{% endif %}")
    assert replies(["abc"], thinking=True)[0].text.startswith("<think>")
    assert not replies(["abc"])[0].text.startswith("<think>")


def test_reasoning_marked_by_special_tokens_is_kept_and_its_draft_ends_nothing():
    tokenizer = transformers.AutoTokenizer.from_pretrained(SMALL)
    tokenizer.add_tokens(["<|channel>", "<channel|>"], special_tokens=True)
    written = '<|channel>thought\nMaybe {"price": 493}. No.<channel|>{"price": null}'
    completion = Completion([1], 99, tokenizer, {tokenizer.eos_token_id}, "")
    for token in tokenizer.encode(f"{written} and more"):
        if not completion.finish_reason:
            completion.add(token)
    assert completion.text == written


def test_a_template_is_not_told_the_date():
    dated = "{% if strftime_now is defined %}a{{ strftime_now('%d %B %Y') }}{% endif %}"
    tiny_model(template=dated + "{{ messages[0].content }}")
    assert replies(["bc"])[0].input_tokens == len("abc")


def test_the_first_reply_is_written_before_the_other_prompts_are_read(monkeypatch):
    tiny_model()
    rows, embed = [], torch.nn.Embedding.forward
    monkeypatch.setattr(
        torch.nn.Embedding, "forward", lambda me, ids: rows.append(len(ids)) or embed(me, ids)
    )
    replies(["abc"])
    alone = len(rows)
    replies(["abc", *("defg" * size for size in range(1, 20))])
    assert rows[alone : 2 * alone + 1] == [1] * (alone + 1)
    assert max(rows) > 1


def test_a_guess_is_what_followed_in_the_prompt_or_another_reply():
    earlier = Completion([9], 9, None, (), "", tokens=[20, 21, 22])
    reply = Completion([1, 2, 3, 4, 2, 7, 9], 9, None, (), "", tokens=[1, 2])
    assert reply.guess(2, []) == [3, 4]
    reply.tokens = [20]
    assert (reply.guess(2, []), reply.guess(2, [earlier.trail])) == ([0, 0], [21, 22])


@pytest.mark.skipif(not has_int8(), reason="needs a CPU with VNNI")
@pytest.mark.parametrize("rest", ["bfloat16", "float32"])
def test_int8_stays_close_to_float32_despite_a_huge_channel(monkeypatch, rest):
    monkeypatch.setattr("twinbench.adapters.local.models.fastest_format", lambda: rest)
    tiny_model(hidden_size=256, intermediate_size=256, mlp_bias=True, initializer_range=0.05)
    exact, rounded = (
        asyncio.run(load_model("tiny", "AutoModelForCausalLM", dtype=dtype))[1]
        for dtype in ("float32", "int8")
    )
    inputs = torch.randn(2, 40, 256) * torch.tensor([60] + [1] * 255)
    with torch.inference_mode():
        wanted = exact.model.layers[0].mlp.up_proj(inputs)
        given = rounded.model.layers[0].mlp.up_proj(inputs.to(rounded.dtype))
        assert 0.005 < (given - wanted).norm() / wanted.norm() < 0.025
        assert rounded.model.layers[0].mlp.up_proj(inputs[:, :0]).shape == (2, 0, 256)
        ids = torch.arange(18)[None]
        assert torch.allclose(rounded(ids).logits.float(), exact(ids).logits, atol=0.15)


def test_reading_head_by_head_is_ordinary_attention():
    from twinbench.adapters.local.attention import use_cpu_attention
    from twinbench.adapters.local.slots import Slots

    model, prompt = tiny_model(initializer_range=0.2)[1], [step * step % 17 for step in range(100)]
    with torch.inference_mode():
        wanted = model(torch.tensor([prompt])).logits
        use_cpu_attention(model.bfloat16())
        given = Slots(model, 1, 100).feed(0, [prompt], scored=100)
    assert (given - wanted).norm() / wanted.norm() < 0.05


@pytest.mark.parametrize(
    ("instructions", "chat", "others"),
    [
        ({"avx2": True}, "float32", "float32"),
        ({"avx_vnni": True}, "int8", "float32"),
        ({"avx512_vnni": True, "avx512_bf16": True}, "int8", "bfloat16"),
    ],
)
def test_the_default_format_is_one_that_the_cpu_has(monkeypatch, instructions, chat, others):
    monkeypatch.setattr(torch.accelerator, "current_accelerator", lambda **_: None)
    monkeypatch.setattr(torch.backends.mkldnn, "is_available", lambda: True)
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: instructions)
    tiny_model()
    formats = [load(use, {})[1].identity()["dtype"] for use in ("hf/tiny", "qa/tiny", "local")]
    assert formats == [chat, others, others]


def test_int8_is_refused_where_it_would_be_wrong(monkeypatch):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"avx2": True})
    tiny_model()
    assert "VNNI" in why_not("hf/tiny", dtype="int8")


def test_other_weights_or_another_format_make_another_extractor():
    tiny_model()

    def id_with(**settings):
        plugin, runner = load("hf/tiny", settings)
        return plugin.fingerprint(runner)

    first = id_with()
    assert first == id_with(dtype=LocalChat.fastest_format()) != id_with(dtype="float16")
    os.utime("tiny/model.safetensors", (0, 0))
    assert id_with() != first


def test_a_model_has_left_memory_before_the_next_is_loaded(monkeypatch):
    loaded, alive = [], []

    async def watched(*arguments, **options):
        alive.append(sum(model() is not None for model in loaded))
        tokenizer, model = await load_model(*arguments, **options)
        loaded.append(weakref.ref(model))
        return tokenizer, model

    monkeypatch.setattr("twinbench.adapters.local.chat_model.load_model", watched)
    for folder in "ab":
        tiny_model(folder)
    result = run(["hf/a", "hf/b"], suite=plain_suite(traps=1), settings={"max_tokens": 2}, out="run")
    assert (alive, result.shortfalls) == ([0, 0], [])


def test_a_caller_that_gives_up_leaves_the_others_alone():
    tiny_model()

    async def ask():
        model = await LocalChat.load("tiny", dtype="float32")
        tasks = [asyncio.create_task(model.reply("abc" * size, 12)) for size in range(1, 21)]
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in tasks[::2]:
            task.cancel()
        return await asyncio.gather(*tasks[1::2])

    assert asyncio.run(ask()) == replies(["abc" * size for size in range(2, 21, 2)])


def test_latency_leaves_out_the_wait_for_a_batch(monkeypatch):
    clock = [0]
    monkeypatch.setattr("twinbench.adapters.local.batching.time", SimpleNamespace(monotonic=lambda: clock[0]))

    def work(items):
        clock[0] += 10
        return items

    async def latency(batcher):
        with stopwatch() as watch:
            await batcher.submit(None)
        return watch.seconds

    async def ask():
        batcher = Batcher(work, 2)
        return await asyncio.gather(*(latency(batcher) for _ in range(6)))

    assert asyncio.run(ask()) == [10] * 6


def test_a_batch_that_fails_takes_no_other_with_it():
    async def ask():
        batcher = Batcher(lambda numbers: [6 // number for number in numbers], 2)
        return await asyncio.gather(*map(batcher.submit, [1, 0, 2, 3]), return_exceptions=True)

    first, second, *rest = asyncio.run(ask())
    assert isinstance(first, ZeroDivisionError) and first is second
    assert rest == [3, 2]


@pytest.mark.parametrize(
    "reply",
    [
        '```json\n{\n"a": "}", "b": {"c": [1]}}',
        '{"a": "say \\"}\\""}',
        "Here's {the} answer: {'a': '}'}",
        '[{"a": 1}, {"a": 2}]',
        '<think>{"a": 1} maybe</think>{"a": 2}',
        '[THINK]{"a": 1}[/THINK]{"a": "</think>"}',
    ],
)
def test_a_reply_is_complete_at_its_last_bracket_and_no_sooner(reply):
    assert [end for end in range(len(reply) + 1) if json_closed(reply[:end])] == [len(reply)]


@pytest.mark.parametrize(
    ("settings", "message"),
    [({"schema": "nullable"}, "cannot enforce a schema"), ({"parameters": {"top_p": 0.5}}, "top_p")],
)
def test_settings_that_cannot_be_honoured_are_refused_up_front(settings, message):
    with pytest.raises(InputError, match=message):
        load(f"hf/{SMALL}", settings)


def why_not(name, **settings):
    with pytest.raises(Stop) as stop:
        asyncio.run(load(name, settings)[1].open())
    assert "\n" not in str(stop.value)
    return str(stop.value)


def test_the_wrong_model_stops_with_one_line():
    tiny_model("base", template=None)
    assert "no chat template" in why_not("hf/base")
    assert "not trained for this task" in why_not("qa/base")
    assert "cannot load ./no/such/folder: there is no such folder" in why_not("hf/./no/such/folder")


def test_code_that_comes_with_a_model_is_never_run(tmp_path):
    folder = tmp_path / "custom"
    folder.mkdir()
    code = {"AutoConfig": "own.Config", "AutoModelForCausalLM": "own.Model"}
    (folder / "config.json").write_text(json.dumps({"model_type": "own", "auto_map": code}))
    (folder / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    assert "never runs" in why_not("hf/custom")
    assert not (tmp_path / "ran").exists()


def test_a_real_chat_model_answers_a_pair_and_stops_when_its_object_closes():
    model = {"use": f"hf/{SMALL}", "conditions": "without", "max_tokens": 48}
    result = run(model, suite=plain_suite(traps=1), out="run")
    assert set(statuses(result)) <= {"correct", "wrong", "fabricated"}
    assert len(stored_lines(result)) == 2
    for line in stored_lines(result):
        reply = line["reply"]
        assert reply["text"].rstrip().endswith("}")
        assert (reply["finish_reason"], reply["cost_usd"], reply["model"]) == ("stop", 0, SMALL)
    settings = read_manifest(result.folder).extractors[0].settings
    assert (len(settings["revision"]), settings["dtype"]) == (40, LocalChat.fastest_format())


def test_a_real_qa_model_reads_past_its_window_and_can_abstain():
    filler = "<p>The river runs past the old mill and under the stone bridge.</p>" * 45
    page = f"{filler}<p>The author of the article is Marta Quill.</p>"
    fields = (Field("author", "person", "The author of the article"), Field("price", "money", "The price"))

    async def ask():
        reader = load("qa", {})[1]
        await reader.open()
        return await reader.extract(Request(page, fields))

    assert asyncio.run(ask()) == {"author": "Marta Quill", "price": None}
