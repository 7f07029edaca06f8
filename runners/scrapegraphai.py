"""ScrapeGraphAI's v2 extract endpoint, sent the page's HTML."""

import time

import twinbench
from twinbench import Reply, Request

REVISION = 1
_LARGEST_PAGE_BYTES = 2 * 1024 * 1024


class ScrapeGraphAi(twinbench.Vendor):
    settings: twinbench.SchemaSettings

    default_base_url = "https://v2-api.scrapegraphai.com"
    default_key_env = "SGAI_API_KEY"
    credits_per_request = 5

    @property
    def schema_mode(self) -> twinbench.SchemaMode:
        return self.settings.schema_mode

    async def extract(self, request: Request) -> Reply:
        if len(request.html.encode()) > _LARGEST_PAGE_BYTES:
            raise twinbench.Failure("the page is over ScrapeGraphAI's limit of 2 MB")
        response = await self.send(
            "POST",
            f"{self.base_url.removesuffix('/api')}/api/extract",
            headers={"SGAI-APIKEY": self.key},
            json={
                "html": request.html,
                "prompt": request.task,
                "schema": request.schema(nullable=self.schema_mode == "nullable"),
                # The other modes strip parts of the page.
                "mode": "normal",
            },
        )
        if not response.is_success:
            # Here a 403 always means the key.
            status = 401 if response.status_code == 403 else response.status_code
            failure = twinbench.failure_for(status, response.text, response.headers)
            reset = response.headers.get("X-RateLimit-Reset", "")
            if isinstance(failure, twinbench.Throttled) and failure.after is None and reset.isdecimal():
                failure.after = max(0.0, int(reset) - time.time())
            raise failure
        body = twinbench.json_object(response)
        billed = Reply(
            # The response does not say; this is the documented rate.
            credits=self.credits_per_request,
            input_tokens=twinbench.value_at(body, "usage.promptTokens"),
            output_tokens=twinbench.value_at(body, "usage.completionTokens"),
            details={"id": body.get("id"), "raw": body.get("raw")},
        )
        return twinbench.answered(body.get("json"), billed, response)
