import pytest

from twinbench.text.reasoning import after_reasoning, opened_reasoning

DRAFT, ANSWER = 'Maybe {"price": 493}, or not.', '{"price": null}'
MARKERS = [
    ("<think>", "</think>"),
    ("<seed:think>", "</seed:think>"),
    ("<longcat_think>", "</longcat_think>"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|START_THINKING|>", "<|END_THINKING|><|START_RESPONSE|>"),
    ("<|inner_prefix|>", "<|inner_suffix|>"),
    ("<|channel>thought\n", "<channel|>"),
    ("<|channel|>analysis<|message|>", "<|channel|>final"),
    ("analysis", "assistantfinal"),
    ("Thinking...\n", "...done thinking."),
]


@pytest.mark.parametrize(("opens", "closes"), MARKERS)
def test_reasoning_is_left_out_whoever_opened_it(opens, closes):
    assert after_reasoning(f"{opens}{DRAFT}{closes}{ANSWER}") == ANSWER
    assert after_reasoning(f"{DRAFT}{closes}{ANSWER}") == ANSWER
    assert after_reasoning(f"{opens}{DRAFT}") is None


@pytest.mark.parametrize(
    "reply",
    ['{"title": "<think>", "tags": ["</think>", "assistantfinal"]}', f"Analysis: none. {ANSWER}", "a < b"],
)
def test_look_alikes_are_kept(reply):
    assert after_reasoning(reply) == reply


def test_a_template_may_open_the_reasoning():
    assert opened_reasoning("<|im_start|>assistant\n<think>\n") == "<think>\n"
    assert opened_reasoning("<|turn>model\n<|channel>thought\n") == "<|channel>thought\n"
    assert opened_reasoning("assistant\n<think>\n\n</think>\n") == ""
