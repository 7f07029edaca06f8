# Made results/frameworks: one model behind one server, asked by our plain prompt and through frameworks.
# docs/frameworks.md has the server's command. To ask again rather than reuse the stored replies:
#   twinbench run results/frameworks.yaml --out results/my-run
suite: classic
out: frameworks
extractors:
  - &model
    use: openai-api/granite-3.3-2b
    name: plain prompt
    base_url: http://127.0.0.1:8091/v1
    conditions: [with]
    max_tokens: 256
    timeout: null
    concurrency: 4
    price: {per_request: 0}
  - <<: *model
    use: scrapegraphai-library/granite-3.3-2b
    name: ScrapeGraphAI
  # These two have no way of their own to read HTML, so they get the text that the plain prompt gets.
  - <<: *model
    use: instructor/granite-3.3-2b
    name: Instructor
    input: text
    mode: json  # its default, tools, needs a server that can force a call
  - <<: *model
    use: langextract/granite-3.3-2b
    name: LangExtract
    input: text
  - <<: *model
    use: crawl4ai/granite-3.3-2b
    name: Crawl4AI
    max_tokens: 512  # its prompt asks for more than the record; no reply passed 256
