"""A real HTTP server on this machine that speaks the Messages API."""

import json
import threading
from contextlib import suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import chain

import anthropic
import httpx2

from patterns.runtime.model_ids import FAST, STRONG
from patterns.testing import Staged, use_tool
from patterns.testing.api_rules import schema_of
from patterns.testing.fake_api import FakeAPI, api_error, staged

KEY = "dummy-key-0123456789"


class Drop(Exception):
    """Raised by an answer, to close the connection with no response."""


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        self.server.seen.append((self.path, dict(self.headers), json.loads(body)))
        try:
            self.send(
                self.server.api(httpx2.Request("POST", self.server.url + self.path, content=body))
            )
        except Drop:
            self.close_connection = True

    def do_GET(self):
        if "/batches" in self.path:
            return self.send(self.server.api(httpx2.Request("GET", self.server.url + self.path)))
        model = self.path.rpartition("/")[2]
        if self.headers["authorization"] != f"Bearer {KEY}":
            self.send(api_error(401, f"invalid key: {self.headers['authorization']}"))
        else:
            self.send(
                httpx2.Response(200, json={"id": model})
                if model in (FAST, STRONG)
                else api_error(404)
            )

    def send(self, response):
        if response.headers.get("content-type") == "text/event-stream":
            return self.stream(response)
        content = response.read()
        with suppress(ConnectionError):  # the client may have given up
            self.send_response(response.status_code)
            for name, value in {**response.headers, "content-length": len(content)}.items():
                if name != "transfer-encoding":
                    self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

    def stream(self, response):
        try:
            self.send_response(200)
            self.send_header("content-type", "text/event-stream")
            self.send_header("transfer-encoding", "chunked")
            self.end_headers()
            for chunk in chain(self.server.relay(response.iter_bytes()), [b""]):
                self.wfile.write(b"%x\r\n%s\r\n" % (len(chunk), chunk))
        except ConnectionError:
            self.server.hung_up.set()
            raise Drop from None

    def log_message(self, *arguments):
        pass


class Loopback(ThreadingHTTPServer):
    request_queue_size = 512

    def __init__(self, answer):
        super().__init__(("127.0.0.1", 0), Handler)
        self.api, self.seen = FakeAPI(answer), []
        self.relay = lambda events: events  # replace it to cut or stall a stream
        self.hung_up = threading.Event()  # whether a client has left a stream
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.env = {
            "PATTERNS_BACKEND": "claude",
            "ANTHROPIC_API_KEY": KEY,
            "ANTHROPIC_BASE_URL": self.url,
            "NO_PROXY": "127.0.0.1",
            "no_proxy": "127.0.0.1",
        }

    def client(self, **options):
        http = httpx2.Client(trust_env=False)
        return anthropic.Anthropic(api_key=KEY, base_url=self.url, http_client=http, **options)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()


def improvise(request):
    """A reply made up from the request's schema and tools alone, with a thinking block first."""
    if schema := schema_of(request):
        reply = staged(instance_of(schema, schema))
    elif request.get("tools") and len(request["messages"]) == 1:
        first = request["tools"][0]
        reply = use_tool(first["name"], **instance_of(first["input_schema"], first["input_schema"]))
    else:
        reply = Staged(text="Some made-up words.")
    return replace(reply, thinking="")


def instance_of(schema, root):
    if "$ref" in schema:
        return instance_of(root["$defs"][schema["$ref"].rpartition("/")[2]], root)
    if "anyOf" in schema:
        return instance_of(schema["anyOf"][0], root)
    if "enum" in schema or "const" in schema:
        return schema.get("enum", [schema.get("const")])[0]
    match schema.get("type"):
        case "object":
            return {
                name: instance_of(part, root) for name, part in schema.get("properties", {}).items()
            }
        case "array":
            return [instance_of(schema.get("items", {}), root)]
        case "string" if schema.get("format") == "date":
            return "2026-01-02"
    return {"integer": 1, "number": 1, "boolean": True, "null": None}.get(
        schema.get("type"), "words"
    )
