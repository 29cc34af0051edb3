"""A support agent that looks orders up by itself, and waits for a person before it refunds."""

import anthropic

from patterns.agent import Agent, Decision
from patterns.limits import Budget
from patterns.llm import LLM
from patterns.runtime.model_ids import STRONG
from patterns.service.approvals import PausedRuns
from patterns.tools import tool

SYSTEM = "You work at a shop's support desk. Check the order, then refund anything paid in excess."


def support_agent(llm: LLM, orders: dict[str, dict[str, int]]) -> Agent:
    def find(order_id: str) -> dict[str, int]:
        if order_id not in orders:
            raise ValueError(f"no order {order_id!r}. Ask the customer for an id such as A-1001.")
        return orders[order_id]

    @tool
    def get_order(order_id: str) -> dict[str, int]:
        """An order's total and what has been paid for it, in cents."""
        return find(order_id)

    @tool(needs_approval=True)
    def refund(order_id: str, cents: int) -> str:
        """Pay money back to the customer. This can't be undone."""
        order = find(order_id)
        if not 0 < cents <= order["paid"]:
            raise ValueError(f"a refund must be from 1 to {order['paid']} cents.")
        order["paid"] -= cents
        return f"Refunded {cents} cents."

    # A budget never resets, so make an agent for each case.
    return Agent(llm.using(Budget(tokens=200_000)), [get_order, refund], system=SYSTEM, max_steps=8)


def main() -> None:
    llm = LLM(anthropic.Anthropic(), STRONG)
    agent = support_agent(llm, {"A-1001": {"total": 4999, "paid": 9998}})
    paused = PausedRuns("paused.sqlite")
    run = agent.run("I think I was charged twice for order A-1001.")
    while run.pending:
        paused.save(run)  # from here, any process can find it with paused.waiting()
        yes = input(f"Allow {run.detail}? [y/N] ").strip().lower() in ("y", "yes")
        run = paused.resume(agent, run, Decision(run.pending, approved=yes))
    print(run.output or f"Over to a person ({run.stop}: {run.detail})\n{run.transcript}")


if __name__ == "__main__":
    main()
