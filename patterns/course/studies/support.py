"""How often does the agent pass, and does a model judge agree with the checks in code?"""

from typing import NamedTuple

from ...agent import Agent, Decision, Run
from ...evals import Scenario, evaluate, reports
from ...evaluator import model_judge
from ...llm import Stopped, ToolCall
from ...runtime import Models
from ..helpdesk import POLICIES, SYSTEM, Helpdesk
from ..helpdesk.scenarios import SCENARIOS

CASES = list(SCENARIOS.values())[::3]  # a small model takes minutes over each
CRITERION = "The reply settles the customer's ticket, as the policies in the source require."


class Trial(NamedTuple):
    checked: reports.Trial
    run: Run
    judged: bool | None  # None if there was no reply to judge, or no verdict


def trial(models: Models, scenario: Scenario) -> Trial:
    runs: list[Run] = []

    def support(task: str, desk: Helpdesk) -> Run:
        agent = Agent(models.strong, desk.tools(), system=SYSTEM, max_steps=8, approve=_yes)
        runs.append(agent.run(task))
        return runs[-1]

    report = evaluate(support, [scenario])
    if not report.trials:
        raise Stopped(report.stop, report.detail)
    [checked], [run] = report.trials, runs
    return Trial(checked, run, _judge(models, scenario.task, run.output) if run.output else None)


def _yes(call: ToolCall) -> Decision:
    return Decision(call, approved=True)


def _judge(models: Models, ticket: str, reply: str) -> bool | None:
    judge = model_judge(models.strong, [CRITERION], source="\n".join(POLICIES.values()))
    try:
        return judge(f"{ticket}\nReply: {reply}").passed
    except Stopped:
        return None
