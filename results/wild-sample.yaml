# Makes results/wild-sample. It needs the local extra, and no key.
# To ask again rather than reuse the stored replies:
#   twinbench run results/wild-sample.yaml --out results/my-run
suite: wild
sample: 40  # The pairs that `--suite wild --sample 40` draws.
out: wild-sample
extractors:
  - {use: hf/ibm-granite/granite-3.3-2b-instruct, conditions: [with]}
  - label
  - extruct
  - trafilatura
  - always-null
