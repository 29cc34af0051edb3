"""Functions that play the model, for `models.staged(...)`, where no script could list every path.

They follow fixed rules and show nothing of a model's skill. Their tool calls really run.
"""

import json
import re

from ...service.context import SUMMARISE
from ...testing import Staged, prompt_of, use_tool
from ...testing.api_rules import Request
from .records import ORDERS

AUDIT = "Check orders A-1001 to A-1024, and list those that are still overpaid."
ORDER_IDS = [order[0] for order in ORDERS]


def refunder(request: Request) -> Staged | str:
    """Asks to refund Lucía's second charge, then to email her what came of that."""
    said, step = prompt_of(request), len(request["messages"]) // 2
    if step == 0:
        return use_tool("get_order", order_id="A-1001")
    if step == 1:
        return use_tool("refund", order_id="A-1001", amount=508.99, reason="Charged twice")
    paid = re.search(r"Refunded ([\d.]+)", json.dumps(request["messages"][4]))
    news = f"Te hemos devuelto {paid[1]} EUR." if paid else "No se ha hecho ningún reembolso."
    if step == 2:
        return use_tool("send_email", order_id="A-1001", subject="Tu pedido A-1001", body=news)
    return f"{news} Te hemos escrito un correo." if "Sent to" in said else news


def auditor(request: Request) -> Staged | str:
    """Reads a range of orders one by one, knowing only what its context holds.

    It also writes the summaries for compaction, and uses a tool named `audit` if it has one.
    """
    context = "\n".join(prompt_of({"messages": [message]}) for message in request["messages"])
    first, last = re.findall(r"A-\d+", context)[:2]
    orders = [json.loads(line) for line in re.findall(r'\{"id":.*\}', context)]
    reports = re.findall(r"Checked up to (A-\d+)\. Overpaid: (.*)\.", context)
    overpaid = [order for _, found in reports for order in re.findall(r"A-\d+", found)]
    for order in orders:
        paid = sum(p["amount"] for p in order["payments"] if p["status"] == "captured")
        if round(paid - sum(r["amount"] for r in order["refunds"]), 2) > order["total"]:
            overpaid.append(order["id"])
    reached = max([*(order["id"] for order in orders), *(end for end, _ in reports)], default="")
    left = [order for order in ORDER_IDS if first <= order <= last and order > reached]
    if not left or request.get("system") == SUMMARISE:
        return f"Checked up to {reached}. Overpaid: {', '.join(overpaid) or 'none'}."
    if any(tool["name"] == "audit" for tool in request["tools"]):
        return use_tool(
            "audit", task=AUDIT.replace("A-1001", left[0]).replace("A-1024", left[:6][-1])
        )
    return use_tool("get_order", order_id=left[0])
