"""The autonomous agent, in a greenhouse."""

from collections.abc import Callable, Sequence
from typing import Any

from ....testing import Staged
from ....testing.api_rules import Request
from ....testing.fake_api import Answer
from ....tools import tool
from .. import exercise, expect
from ..stand_ins import FAILURES, failed, says, sent, tool_results
from ..trial import Situation, Trial

TASK = "Water whichever plants need it."
SOIL = {"beans": "dry, at 12 percent", "mint": "wet, at 71 percent"}
BROKEN = "that sensor does not answer"

Call = tuple[str, dict[str, Any]]
BEANS: Call = "read_soil", {"plant": "beans"}
MINT: Call = "read_soil", {"plant": "mint"}
WATER: Call = "water", {"plant": "beans", "litres": 2}
MISTAKES: dict[str, Call] = {
    "A tool raises an error.": ("read_soil", {"plant": "roses"}),
    "The model asks for a tool that does not exist.": ("open_roof", {}),
    "The model leaves out an argument.": ("water", {"plant": "beans"}),
}


@exercise
def check_run_agent(run_agent: Callable[..., Any]) -> None:
    def case(
        situation: Situation, steps: list[list[Call]], stop: str, limit: int = 6, **more: Any
    ) -> None:
        _try(run_agent, Trial(situation, max_calls=limit), steps, stop, **more)

    case("The model needs no tool.", [], "done")
    case("The model reads a sensor and then waters.", [[BEANS], [WATER]], "done")
    case("The model asks for two tools at once.", [[MINT, BEANS], [WATER]], "done")
    for situation, mistake in MISTAKES.items():
        case(situation, [[mistake, BEANS], [WATER]], "done")
    case("The answer comes on the last step allowed.", [[BEANS], [WATER]], "done", limit=3)
    for limit in 2, 4:
        case(
            f"The model never finishes, and max_steps is {limit}.",
            [[BEANS], [MINT]] * 3,
            "step_limit",
            limit=limit,
        )
    for failure in FAILURES:
        case(
            ["A call that asks for water goes wrong.", failure],
            [[BEANS], [WATER]],
            "failed",
            at=1,
            how=failure,
        )
        case(
            ["The call for the answer goes wrong.", failure], [[MINT]], "failed", at=1, how=failure
        )


def _try(
    run_agent: Callable[..., Any],
    trial: Trial,
    steps: Sequence[Sequence[Call]],
    stop: str,
    at: int | None = None,  # the step that fails
    how: str | None = None,
) -> None:
    watered, final = [], f"All is well, after {sum(map(len, steps))} tool calls."

    @tool
    def read_soil(plant: str) -> str:
        """How wet the soil of a plant is."""
        if plant not in SOIL:
            raise OSError(BROKEN)
        return SOIL[plant]

    @tool
    def water(plant: str, litres: int) -> dict[str, str]:
        """Give water to a plant."""
        watered.append(plant)
        return {"valve": "opened"}

    def answer(request: Request) -> Answer:
        expect(TASK in sent(request), "a call was not sent the task. Send the whole history.")
        offered = {definition["name"] for definition in request.get("tools", [])}
        expect(offered >= {"read_soil", "water"}, "a call was not offered all the tools.")
        step = sum(message["role"] == "assistant" for message in request["messages"])
        expect(how or step == trial.calls - 1, "a call was not sent all the earlier replies.")
        for call, result in _answered(request):
            _check_result(call, result)
        if step < len(steps):
            reply = Staged(thinking="", text="Let me see.", calls=steps[step])
        else:
            reply = says(request, final)
        return failed(reply, how if step == at else None)

    got = trial.run(run_agent, trial.model(answer), TASK, [read_soil, water], trial.max_calls)
    asked = sum(WATER in step for step in steps[:at])
    trial.expect_result(got, (stop, final if stop == "done" else None))
    trial.expect(
        len(watered) == asked,
        f"the number of calls to `water` should be {asked}, but it is {len(watered)}.",
    )
    early = stop == "step_limit" and trial.calls < trial.max_calls
    trial.expect(not early, f"your function stopped early, after call number {trial.calls}.")


def _answered(request: Request) -> list[tuple[Call, dict[str, Any]]]:
    """Each tool call in the history, with its result. The API's rules ensure that it has one."""
    results = {result["tool_use_id"]: result for result in tool_results(request)}
    contents = (m["content"] for m in request["messages"] if isinstance(m["content"], list))
    uses = (block for content in contents for block in content if block["type"] == "tool_use")
    return [((use["name"], use["input"]), results[use["id"]]) for use in uses]


def _check_result(call: Call, result: dict[str, Any]) -> None:
    name, arguments = call
    content, is_mistake = result.get("content", ""), call in MISTAKES.values()
    is_text = isinstance(content, str) or (
        isinstance(content, list) and all(isinstance(part, dict) for part in content)
    )
    expect(is_text, f"the result of {name} must be sent as text. Use `str` or `json.dumps`.")
    if is_mistake:
        expect(
            result.get("is_error"), f"{name} failed, so its result needs `is_error` set to True."
        )
    else:
        expect(not result.get("is_error"), f"{name} worked, but its result says that it failed.")
    if name == "read_soil" or not is_mistake:
        wanted = SOIL.get(arguments["plant"], BROKEN) if name == "read_soil" else "opened"
        expect(wanted in str(content), f"the result of {name} should tell the model {wanted!r}.")
