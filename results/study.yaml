# The 19 contestants of "Calling the AI bluff" (Earn an Honest Dollar, September 2026), on our
# reconstruction of its pages. Run those that you have keys for:
#
#   twinbench run results/study.yaml --ready-only --dry-run
#
# The study gives display names only. Each model id below is listed for OpenRouter in the public catalogue
# anomalyco/models.dev, as providers/openrouter/models/ID.toml, and all but Hy3 in genai-prices 0.4.2 too.
# None has been tried against the service. A wrong id stops that extractor alone, and costs nothing.
#
# Estimates use the prices in genai-prices, and the catalogue's for Hy3. OpenRouter's prices vary by provider
# and by day, so the cost that it reports with each reply is the one that is recorded.
suite: classic

extractors:
  - {name: Gemini 3.8 Flash, use: openrouter/google/gemini-3.8-flash}
  - {name: GLM 5.3, use: openrouter/z-ai/glm-5.3}
  - {name: Hy3, use: openrouter/tencent/hy3, price: {input_per_million: 0.14, output_per_million: 0.58}}
  - {name: DeepSeek V4.1 Flash, use: openrouter/deepseek/deepseek-v4.1-flash}
  - {name: GPT-6 Luna, use: openrouter/openai/gpt-6-luna}
  - {name: GLM 5.3 Flash, use: openrouter/z-ai/glm-5.3-flash}
  - {name: Sonnet 5, use: openrouter/anthropic/claude-sonnet-5}
  - {name: GPT-5.6 Sol, use: openrouter/openai/gpt-5.6-sol}
  - {name: GPT-5.6 Luna, use: openrouter/openai/gpt-5.6-luna}
  - {name: Qwen 3.8 27B, use: openrouter/qwen/qwen3.8-27b}
  - {name: Haiku 4.5, use: openrouter/anthropic/claude-haiku-4.5}
  - {name: MiniMax M3, use: openrouter/minimax/minimax-m3}
  - {name: Inkling, use: openrouter/thinkingmachines/inkling}
  - {name: Gemma 4 31B, use: openrouter/google/gemma-4-31b-it}
  - {name: MiMo 2.6 Flash, use: openrouter/xiaomi/mimo-v2.6-flash}
  - {name: Solar Pro 4, use: openrouter/upstage/solar-pro4}
  - {name: ScrapeGraphAI, use: scrapegraphai}
  - {name: ScrapingBee, use: scrapingbee}  # needs --public-url
  - {name: Firecrawl, use: firecrawl}
