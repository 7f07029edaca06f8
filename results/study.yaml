# The 19 contestants of "Calling the AI bluff" (Earn an Honest Dollar, September 2026), on our
# reconstruction of its pages. Run those that you have keys for:
#
#   twinbench run results/study.yaml --ready-only --dry-run
#
# The study gives display names only. Every model id below is UNVERIFIED: it follows OpenRouter's naming,
# and has not been tried against the service. A wrong id stops that extractor alone, and costs nothing.
suite: classic

extractors:
  - {name: Gemini 3.8 Flash, use: openrouter/google/gemini-3.8-flash}  # unverified
  - {name: GLM 5.3, use: openrouter/z-ai/glm-5.3}  # unverified
  - {name: Hy3, use: openrouter/tencent/hy3}  # unverified
  - {name: DeepSeek V4.1 Flash, use: openrouter/deepseek/deepseek-v4.1-flash}  # unverified
  - {name: GPT-6 Luna, use: openrouter/openai/gpt-6-luna}  # unverified
  - {name: GLM 5.3 Flash, use: openrouter/z-ai/glm-5.3-flash}  # unverified
  - {name: Sonnet 5, use: openrouter/anthropic/claude-sonnet-5}  # unverified
  - {name: GPT-5.6 Sol, use: openrouter/openai/gpt-5.6-sol}  # unverified
  - {name: GPT-5.6 Luna, use: openrouter/openai/gpt-5.6-luna}  # unverified
  - {name: Qwen 3.8 27B, use: openrouter/qwen/qwen3.8-27b}  # unverified
  - {name: Haiku 4.5, use: openrouter/anthropic/claude-haiku-4.5}  # unverified
  - {name: MiniMax M3, use: openrouter/minimax/minimax-m3}  # unverified
  - {name: Inkling, use: openrouter/thinkingmachines/inkling}  # unverified
  - {name: Gemma 4 31B, use: openrouter/google/gemma-4-31b-it}  # unverified
  - {name: MiMo 2.6 Flash, use: openrouter/xiaomi/mimo-v2.6-flash}  # unverified
  - {name: Solar Pro 4, use: openrouter/upstage/solar-pro4}  # unverified
  - {name: ScrapeGraphAI, use: scrapegraphai}
  - {name: ScrapingBee, use: scrapingbee}  # needs --public-url
  - {name: Firecrawl, use: firecrawl}
