"""The desk: a sandbox, with the tools that work on it."""

from ...tools import Tool
from .sandbox import Sandbox
from .tools import tools_for


class Helpdesk(Sandbox):
    """A fresh sandbox in memory, or the one in the file at `path`, which processes can share."""

    def tools(self, *, customer: str | None = None, read_only: bool = False) -> list[Tool]:
        """The tools. Given a `customer`'s email, they reach nobody else's orders."""
        reading, writing = tools_for(self, customer)
        return reading if read_only else reading + writing

    def tool(self, name: str, *, customer: str | None = None) -> Tool:
        tools = {tool.name: tool for tool in self.tools(customer=customer)}
        if name not in tools:
            raise ValueError(f"there is no tool {name!r}; the tools are {', '.join(tools)}")
        return tools[name]
