"""What a user would write in place of twinbench. It stores nothing, and only parses each reply."""

import asyncio
import json
import os
import sys
from pathlib import Path

import litellm

jobs = iter(json.loads(Path(sys.argv[1]).read_text()))
answers = []


async def worker():
    for model, prompt in jobs:
        messages = [{"role": "user", "content": prompt}]
        reply = await litellm.acompletion(f"openai/{model}", messages, api_base=os.environ["MOCK_BASE_URL"])
        answers.append(json.loads(reply.choices[0].message.content))


async def main():
    await asyncio.gather(*(worker() for _ in range(int(sys.argv[2]))))


asyncio.run(main())
print(len(answers), "answers")
