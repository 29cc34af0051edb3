"""Solutions for lesson 08. Paste one into the lesson, in place of its exercise."""


# %% 1. Answer every call
def answer_all(tools, calls):
    return {"role": "user", "content": [safe_answer(tools, call) for call in calls]}


check_answer_all(answer_all)


# %% 2. Move the arithmetic into a tool
@tool
def overpaid(order_id: str) -> float:
    """How much too much the customer has paid for an order, in euros, after any refunds."""
    order = get_order(order_id)
    paid = sum(p["amount"] for p in order["payments"] if p["status"] == "captured")
    refunded = sum(r["amount"] for r in order["refunds"])
    return max(round(paid - refunded - order["total"], 2), 0)


check_overpaid(overpaid)


# %% 3. Least privilege
def parcel_tools(desk, email):
    return [desk.tool(name, customer=email) for name in ("list_orders", "track_parcel")]


check_parcel_tools(parcel_tools)


# %% 4. From an empty cell: a greenhouse
from patterns.llm import Stopped


def run_agent(llm, task, tools, max_steps):
    named = {t.name: t for t in tools}

    def result_of(call):
        result = {"type": "tool_result", "tool_use_id": call.id}
        try:
            return result | {"content": str(named[call.name](**call.arguments))}
        except Exception as error:
            return result | {"content": repr(error), "is_error": True}

    messages = [{"role": "user", "content": task}]
    for _ in range(max_steps):
        try:
            reply = llm.call(messages, tools=[t.definition for t in tools])
        except Stopped:
            return "failed", None
        if not reply.calls:
            return "done", reply.text
        results = [result_of(call) for call in reply.calls]
        messages += [reply.message, {"role": "user", "content": results}]
    return "step_limit", None


check_run_agent(run_agent)
