"""The built-in model on another computer: the learner's side of `patterns model serve`."""

import json
from dataclasses import dataclass, field

import httpx2

from ...llm import Stopped
from ...testing.api_rules import Request
from ...testing.fake_api import Staged, api_error
from ..watching import current_watcher
from .engine import ENGINE

SILENCE = 60  # seconds; the server says something twice a second


@dataclass(frozen=True)
class RoomModel:
    url: httpx2.URL = field(repr=False)  # http://TOKEN@host:port/the model's name
    is_there = True
    offer = "check the address in PATTERNS_BUILTIN_MODEL"

    @property
    def name(self) -> str:
        return self.url.path.strip("/")

    @property
    def where(self) -> str:
        return f"at {self.url.netloc.decode()}"

    def check(self) -> None:
        """Raise ValueError unless the server is there and takes our token."""
        try:
            with self._client() as client:
                if (response := client.get(self.url)).is_error:
                    raise ValueError(f"the model {self.where} refused: {response.text[:200]}")
        except httpx2.HTTPError:
            raise ValueError(f"no model answers {self.where}; {self.offer}") from None

    def answer(self, request: Request) -> Staged | httpx2.Response:
        show, interruptions = current_watcher().progress, ENGINE.interruptions
        try:
            with (
                self._client() as client,
                client.stream("POST", self.url, json=request) as response,
            ):
                if response.is_error:
                    return api_error(response.status_code, response.read().decode()[:200])
                for said in map(json.loads, response.iter_lines()):
                    if ENGINE.interruptions != interruptions:
                        raise Stopped("interrupted", "the built-in model was stopped")
                    if "reply" in said:
                        return Staged(**said["reply"])
                    if "error" in said:
                        return api_error(said["status"], said["error"])
                    show(said["progress"])
        except (httpx2.HTTPError, json.JSONDecodeError):
            pass  # as when the stream just ends
        finally:
            show("")
        raise Stopped("connection", f"the model {self.where} gave no answer; {self.offer}")

    def _client(self) -> httpx2.Client:
        # A proxy can't reach the room's own network.
        return httpx2.Client(timeout=httpx2.Timeout(SILENCE, connect=5), trust_env=False)
