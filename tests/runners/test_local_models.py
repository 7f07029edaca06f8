"""The decoders are checked against `generate` on tiny untrained models, and the runners on real ones."""

import asyncio
import json
import string

import pytest

from tests.support.boards import plain_suite
from tests.support.runs import statuses, stored_lines
from twinbench import Failure, Field, InputError, LocalChat, Request, Stop, run
from twinbench.adapters.loader import load
from twinbench.adapters.local.batching import Batcher
from twinbench.adapters.local.completion import json_closed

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


def tiny_model(folder="tiny", architecture="llama", template="{{ messages[0].content }}<end>"):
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
        initializer_range=0.5,
        bos_token_id=0,
        eos_token_id=0,
        pad_token_id=None,
        **ARCHITECTURES[architecture],
    )
    torch.manual_seed(1)
    model = transformers.AutoModelForCausalLM.from_config(config).eval()
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return tokenizer, model


def replies(prompts, max_tokens=12, **options):
    async def ask():
        model = await LocalChat.load("tiny", **options)
        return await asyncio.gather(
            *(model.reply(prompt, max_tokens) for prompt in prompts), return_exceptions=True
        )

    return asyncio.run(ask())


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


def test_a_caller_that_gives_up_leaves_the_others_alone():
    tiny_model()

    async def ask():
        model = await LocalChat.load("tiny")
        tasks = [asyncio.create_task(model.reply("abc" * size, 12)) for size in range(1, 21)]
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in tasks[::2]:
            task.cancel()
        return await asyncio.gather(*tasks[1::2])

    assert asyncio.run(ask()) == replies(["abc" * size for size in range(2, 21, 2)])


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


def why_not(name):
    with pytest.raises(Stop) as stop:
        asyncio.run(load(name, {})[1].open())
    assert "\n" not in str(stop.value)
    return str(stop.value)


def test_the_wrong_model_stops_with_one_line():
    tiny_model("base", template=None)
    assert "no chat template" in why_not("hf/base")
    assert "not trained for this task" in why_not("qa/base")
    assert "cannot load ./no/such/folder" in why_not("hf/./no/such/folder")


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


def test_a_real_qa_model_reads_past_its_window_and_can_abstain():
    filler = "<p>The river runs past the old mill and under the stone bridge.</p>" * 45
    page = f"{filler}<p>The author of the article is Marta Quill.</p>"
    fields = (Field("author", "person", "The author of the article"), Field("price", "money", "The price"))

    async def ask():
        reader = load("qa", {})[1]
        await reader.open()
        return await reader.extract(Request(page, fields))

    assert asyncio.run(ask()) == {"author": "Marta Quill", "price": None}
