# Made results/classic-local. It needs the local extra, and no key.
# To ask again rather than reuse the stored replies:
#   twinbench run results/classic-local.yaml --out results/my-run
# int8 needs a CPU with the VNNI instructions, and no accelerator. Elsewhere, add --set dtype=auto.
suite: classic
out: classic-local
extractors:
  - name: Granite 3.3 2B
    use: hf/ibm-granite/granite-3.3-2b-instruct
    revision: 707f574c62054322f6b5b04b6d075f0a8f05e0f0
    dtype: int8
  - name: SmolLM3 3B
    use: hf/HuggingFaceTB/SmolLM3-3B
    revision: fcdab600285a1a9288ed2b08a38e2499bb9cca79
    dtype: int8
  - name: SmolLM2 1.7B
    use: hf/HuggingFaceTB/SmolLM2-1.7B-Instruct
    revision: 31b70e2e869a7173562077fd711b654946d38674
    dtype: int8
  - name: RoBERTa SQuAD2
    use: qa/deepset/roberta-base-squad2
    revision: adc3b06f79f797d1c575d5479d6f5efe54a9e3b4
    dtype: bfloat16
  - label
  - extruct
  - trafilatura
  - always-null
