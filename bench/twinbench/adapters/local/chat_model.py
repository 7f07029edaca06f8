"""A chat model in this process."""

from typing import Any, Self

from twinbench.adapters.chat import Chat
from twinbench.adapters.local.completion import Completion
from twinbench.adapters.local.models import context_length, load_model, on_device
from twinbench.adapters.local.number_formats import fastest_format
from twinbench.adapters.reply import Failure, Reply, Stop
from twinbench.text.reasoning import opened_reasoning

# With today's date in it, a prompt would differ by day, and offer a value that is not the page's.
_NO_DATE = "{% macro strftime_now(format) %}{% endmacro %}\n"


class LocalChat:
    """Answers prompts with JSON. Ask concurrently, with prompts that start alike next to each other."""

    def __init__(self, tokenizer: Any, model: Any, *, temperature: float, thinking: bool) -> None:
        from twinbench.adapters.local.decoding import decoder_for

        self._tokenizer = tokenizer
        self._thinking = thinking
        self._context = context_length(tokenizer, model)
        ends = model.generation_config.eos_token_id
        self._end_tokens = {tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])}
        self._markers = [token.content for token in tokenizer.added_tokens_decoder.values() if token.special]
        self._decoder = decoder_for(model, temperature)

    @staticmethod
    def fastest_format() -> str:
        return fastest_format(int8=True)

    @classmethod
    async def load(
        cls,
        name: str,
        *,
        dtype: str = "auto",
        revision: str | None = None,
        temperature: float = 0,
        thinking: bool = False,
    ) -> Self:
        dtype = cls.fastest_format() if dtype == "auto" else dtype
        tokenizer, model = await load_model(name, "AutoModelForCausalLM", dtype=dtype, revision=revision)
        if not tokenizer.chat_template:
            raise Stop(f"{name} is not a chat model: it has no chat template")
        return await on_device(lambda: cls(tokenizer, model, temperature=temperature, thinking=thinking))

    async def reply(self, prompt: str, max_tokens: int, system: str | None = None) -> Reply:
        completion = await on_device(lambda: self._begin(prompt, max_tokens, system))
        await self._decoder.submit(completion)
        return Reply(
            completion.text,
            input_tokens=len(completion.prompt),
            output_tokens=len(completion.tokens),
            finish_reason=completion.finish_reason,
        )

    def _begin(self, prompt: str, max_tokens: int, system: str | None = None) -> Completion:
        rendered = self._tokenizer.apply_chat_template(
            Chat(prompt, system=system).messages,
            chat_template=_NO_DATE + self._tokenizer.get_chat_template(),
            add_generation_prompt=True,
            tokenize=False,
            enable_thinking=self._thinking,
            # Granite's name for the same switch.
            thinking=self._thinking,
        )
        if system and system.strip() not in rendered:
            raise Stop("this model's chat template drops a system message; put its words in a prompt_file")
        # A page that spells out the template's own markers must not be able to end the user's turn.
        forges = any(marker in prompt for marker in self._markers)
        parts = rendered.partition(prompt.strip()) if forges else [rendered]
        tokens = [
            token
            for index, part in enumerate(parts)
            for token in self._tokenizer.encode(
                part, add_special_tokens=False, split_special_tokens=index == 1
            )
        ]
        if len(tokens) + max_tokens > self._context:
            raise Failure(
                f"the prompt's {len(tokens):,} tokens and max_tokens of {max_tokens:,} "
                f"do not fit the model's context of {self._context:,}"
            )
        return Completion(tokens, max_tokens, self._tokenizer, self._end_tokens, opened_reasoning(rendered))
