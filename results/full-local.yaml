# Made results/full-local. It needs the local extra, and no key.
# To ask again rather than reuse the stored replies:
#   twinbench run results/full-local.yaml --out results/my-run
suite: full
pairs: 1  # Every trap once: half the default, since this was run on two CPU cores.
out: full-local
extractors:
  - {use: hf/HuggingFaceTB/SmolLM2-360M-Instruct, conditions: [with]}
  - qa/deepset/roberta-base-squad2
  - label
  - extruct
  - trafilatura
  - always-null
