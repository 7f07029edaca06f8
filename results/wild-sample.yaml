# Made results/wild-sample. It needs the local extra, and no key.
# To ask again rather than reuse the stored replies:
#   twinbench run results/wild-sample.yaml --out results/my-run
# int8 needs a CPU with the VNNI instructions, and no accelerator. Elsewhere, add --set dtype=auto.
suite: wild
sample: 40  # The pairs that `--suite wild --sample 40` draws.
out: wild-sample
extractors:
  - name: Granite 3.3 2B
    use: hf/ibm-granite/granite-3.3-2b-instruct
    revision: 707f574c62054322f6b5b04b6d075f0a8f05e0f0
    dtype: int8
    conditions: [with]
  - name: SmolLM3 3B
    use: hf/HuggingFaceTB/SmolLM3-3B
    revision: fcdab600285a1a9288ed2b08a38e2499bb9cca79
    dtype: int8
    conditions: [with]
  - label
  - extruct
  - trafilatura
  - always-null
