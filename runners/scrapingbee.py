"""ScrapingBee's AI extraction rules. It can only fetch pages, so it needs --public-url."""

import json

import twinbench
from twinbench import Reply, Request

REVISION = 1


class ScrapingBee(twinbench.Vendor):
    default_base_url = "https://app.scrapingbee.com"
    default_key_env = "SCRAPINGBEE_API_KEY"
    credits_per_request = 6

    @property
    def needs_url(self) -> bool:
        return True

    def prompt(self, request: Request) -> str:
        """Rules take no prompt, so the instruction goes into each field's description."""
        rules = {
            field.name: {
                "description": f"{field.description.rstrip('.')}. {request.instruction or ''}".strip(),
                "type": field.type if field.type in ("number", "boolean") else "string",
            }
            | ({"enum": field.options} if field.options else {})
            for field in request.fields
        }
        return json.dumps(rules, ensure_ascii=False)

    async def extract(self, request: Request) -> Reply:
        response = await self.send(
            "GET",
            f"{self.base_url.removesuffix('/api/v1')}/api/v1/",
            headers=self.bearer,
            params={
                "url": request.url,
                "render_js": "false",
                "ai_extract_rules": self.prompt(request),
                "timeout": self.server_timeout_ms(141_000),
            },
        )
        billed = Reply(
            credits=float(response.headers.get("Spb-cost") or self.credits_per_request),
            details={"request_id": response.headers.get("Spb-request-id")},
        )
        if response.status_code == 401:
            raise twinbench.BadKey(f"HTTP 401: the key is wrong, or out of credits: {response.text}")
        if response.status_code in (404, 410):
            raise twinbench.Failure(f"our page answered HTTP {response.status_code}", billed=billed)
        twinbench.raise_for_status(response)
        page_status = response.headers.get("Spb-initial-status-code", "")
        if page_status.startswith(("4", "5")):
            raise twinbench.Failure(f"our page answered HTTP {page_status}", billed=billed)
        return twinbench.answered(twinbench.json_object(response) and response.text, billed, response)
