# Made results/classic-local. It needs the local extra, and no key.
# To ask again rather than reuse the stored replies:
#   twinbench run results/classic-local.yaml --out results/my-run
suite: classic
out: classic-local
extractors:
  - hf/HuggingFaceTB/SmolLM2-135M-Instruct
  - hf/HuggingFaceTB/SmolLM2-360M-Instruct
  - qa/deepset/roberta-base-squad2
  - label
  - extruct
  - trafilatura
  - always-null
