import sys
from dataclasses import replace

import pytest

from patterns.agent import Agent, Decision
from patterns.blocks.mcp_tools import mcp_tools
from patterns.course.helpdesk import Helpdesk
from patterns.testing import scripted, use_tool

DESK = [sys.executable, "-m", "patterns.course.helpdesk.server"]
ODD_SERVER = """
import os
from mcp.server.mcpserver import Image, MCPServer
from mcp.types import ToolAnnotations

server = MCPServer("odd")
server.add_tool(lambda name: os.environ.get(name, "unset"), "env.get")
server.add_tool(lambda: ["A photo:", Image(data=b"x", format="png")], "photo")
server.add_tool(lambda: os._exit(1), "die", annotations=ToolAnnotations(read_only_hint=True))
server.run()
"""


def allow(call):
    return Decision(call, approved=True)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    path = tmp_path_factory.mktemp("mcp") / "desk.sqlite"
    command = [*DESK, path, "--customer", "lucia@example.com"]
    with mcp_tools(command, without_approval=["get_order", "list_orders"], timeout=120) as tools:
        yield tools, Helpdesk(path)


def test_the_server_gives_what_the_tools_give_in_process(served):
    tools, desk = served
    calls = [
        use_tool("list_orders", email="lucia@example.com"),
        use_tool("get_order", order_id="A-1002"),
    ]
    remote, local = (Agent(scripted(*calls, "Ok."), t).run("Go.") for t in (tools, desk.tools()))
    assert remote.transcript == local.transcript and "Silicone Case" in remote.transcript
    assert [t.description for t in tools] == [t.description for t in desk.tools()]


def test_a_refund_over_mcp_waits_for_approval(served):
    tools, desk = served
    refund = use_tool("refund", order_id="A-1001", amount=5, reason="Llegó tarde")
    agent = Agent(scripted(refund, "Hecho."), tools)
    run = agent.run("Go.")
    assert (run.stop, desk.changes()) == ("needs_approval", [])
    assert replace(agent, approve=allow).resume(run).output == "Hecho."
    assert desk.changes() == [("refund", "A-1001", 500, "Llegó tarde")]


@pytest.mark.parametrize(
    ("call", "told"),
    [
        (use_tool("get_order", order_id="A-1003"), "no order 'A-1003'"),
        (use_tool("refund", order_id="A-1002", amount=-1, reason="x"), "greater than 0"),
        (use_tool("refund", order_id="A-1002", amount=99, reason="x"), "only 24.98 EUR"),
    ],
)
def test_the_servers_errors_reach_the_model(served, call, told):
    [result] = Agent(scripted(call, "Sorry."), served[0], approve=allow).run("Go.").results
    assert result.is_error and told in result.content


def test_another_makers_server_with_odd_names_images_and_a_crash(monkeypatch):
    monkeypatch.setenv("PRIVATE", "ours")
    calls = [use_tool("env_get", name="PRIVATE"), use_tool("env_get", name="GIVEN")]
    calls += [use_tool("photo"), use_tool("die"), use_tool("photo")]
    with mcp_tools([sys.executable, "-c", ODD_SERVER], env={"GIVEN": "yes"}, timeout=120) as tools:
        assert all(tool.needs_approval for tool in tools)  # whatever their hints say
        run = Agent(scripted(*calls, "Gone."), tools, approve=allow).run("Go.")
    said = [result.content for result in run.results]
    assert said[:3] == ["unset", "yes", "A photo:\n[image/png left out: a model can't read it]"]
    assert "outcome unknown" in said[3] and run.results[4].is_error and run.stop == "done"


def test_a_mistyped_tool_name_is_refused_with_a_plain_error():
    with (
        pytest.raises(ValueError, match="no tool 'foto'; it has env.get, photo, die"),
        mcp_tools([sys.executable, "-c", ODD_SERVER], without_approval=["foto"], timeout=120),
    ):
        pass


@pytest.mark.parametrize(
    ("command", "timeout", "said"),
    [
        ("python server.py", 30, "must be a list"),
        (["no-such-program"], 30, "no-such-program did not answer as an MCP server"),
        ([sys.executable, "-c", "raise SystemExit('no database')"], 30, "no database"),
        ([sys.executable, "-c", "import sys; sys.stdin.read()"], 0.2, "did not answer"),
    ],
)
def test_a_server_that_does_not_start_says_why(command, timeout, said):
    with pytest.raises(ValueError, match=said), mcp_tools(command, timeout=timeout):
        pass


RICH_SERVER = """
from mcp.server.mcpserver import MCPServer
from mcp.types import CallToolResult, ImageContent, ResourceLink, TextContent, Tool

BY_ID = {"properties": {"filter[id]": {"type": "integer"}}, "required": ["filter[id]"]}
BY_NAME = {"properties": {"name": {"type": "string"}}}

class Rich(MCPServer):
    async def list_tools(self):
        either = {"type": "object", "anyOf": [BY_ID, BY_NAME]}
        return [Tool(name=name, input_schema=either) for name in ("find.it", "find_it")]

    async def call_tool(self, name, arguments, *context, **more):
        link = ResourceLink(name="report", uri="file:///report.csv")
        photo = ImageContent(data="iVBORw0KGgo=", mime_type="image/png")
        content = [TextContent(text=f"From {name}."), link, photo]
        return CallToolResult(content=content, structured_content=arguments)

Rich("rich").run()
"""


def test_schemas_that_the_api_refuses_are_adapted_and_no_result_is_dropped():
    llm = scripted(use_tool("find_it_2", filter_id_=7), "Found.")
    with mcp_tools([sys.executable, "-c", RICH_SERVER], timeout=120) as tools:
        run = Agent(llm, tools, approve=allow).run("Go.")
    assert run.stop == "done" and list(tools[1].schema["properties"]) == ["filter_id_", "name"]
    [result] = run.results
    for kept in "From find.it.", "file:///report.csv", '{"filter[id]": 7}':
        assert kept in result.content
    assert result.attachments[0]["type"] == "image"
