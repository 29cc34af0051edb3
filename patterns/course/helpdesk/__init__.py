"""The shop's support desk: a SQLite sandbox, and the tools that an agent works it with."""

from .desk import Helpdesk
from .records import CASES, POLICIES, TODAY
from .sandbox import Change
from .tools import SYSTEM, ticket

__all__ = ["CASES", "POLICIES", "SYSTEM", "TODAY", "Change", "Helpdesk", "ticket"]
