import pytest

from patterns.agent import Agent
from patterns.augmented import answer
from patterns.chaining import Step, chain
from patterns.evaluator import model_judge, refine
from patterns.limits import Budget
from patterns.llm import MAX_FILE_BYTES, attachment
from patterns.orchestrator import orchestrate
from patterns.parallel import section, vote
from patterns.routing import by_model, dispatch, specialist
from patterns.testing import api_error, scripted, use_tool
from patterns.testing.api_rules import attachments
from patterns.tools import tool
from tests.support.loopback import improvise

PHOTO = attachment(b"\xff\xd8\xff" + bytes(200_000))
PDF = attachment(b"%PDF-1.7" + bytes(200_000))
RUNS = {
    "answer": answer,
    "chain": lambda llm, it: chain(llm, it, [Step("read", "Read.")]),
    "dispatch": lambda llm, it: dispatch(
        by_model(llm, {"a": "A", "b": "B"}), {"a": specialist(llm, "Help.")}, it
    ),
    "section": lambda llm, it: section(llm, it, {"a": "A?"}),
    "vote": lambda llm, it: vote(llm, it, {"a": "A?"}, labels=["ok", "bad"]),
    "orchestrate": orchestrate,
    "refine": lambda llm, it: refine(llm, it, model_judge(llm, ["True."], source=it)),
    "agent": lambda llm, it: Agent(llm, []).run(it),
}


@pytest.mark.parametrize("run", RUNS.values(), ids=RUNS)
@pytest.mark.parametrize("content", [[PHOTO, {"type": "text", "text": "Is it broken?"}], [PDF]])
def test_every_call_of_every_pattern_sees_the_file(run, content):
    llm = scripted(improvise)
    assert run(llm.using(Budget(tokens=200_000)), content).stop == "done"
    assert all([*attachments(request["messages"])] == content[:1] for request in llm.requests)


@pytest.mark.parametrize("file", [PHOTO, PDF], ids=["image", "PDF"])
def test_near_a_limit_the_api_counts_the_file(file):
    llm = scripted("Fine.")
    assert answer(llm.using(Budget(tokens=llm.max_tokens + 4000)), [file]).stop == "done"
    assert answer(llm.using(Budget(tokens=llm.max_tokens + 2000)), [file]).stop == "token_limit"


@pytest.mark.parametrize("source", ["task", "message", "tool"])
def test_a_file_that_the_api_refuses_does_not_spoil_the_conversation(source):
    def model(request):
        if [*attachments(request["messages"])]:
            return api_error(400, "Could not process image")
        return use_tool("snap") if request["messages"][-1]["content"] == "Snap." else "Fine."

    agent = Agent(scripted(model), [tool(lambda: PHOTO, name="snap", description="Snap.")])
    run = agent.run({"task": [PHOTO], "message": "Hi", "tool": "Snap."}[source])
    run = agent.reply(run, [PHOTO]) if source == "message" else run
    assert run.stop == "bad_request" and agent.reply(run, "Sorry.").stop == "done"


def test_a_file_is_known_by_its_content(tmp_path):
    (path := tmp_path / "photo.png").write_bytes(b"\xff\xd8\xff")
    assert attachment(path)["source"]["media_type"] == "image/jpeg"
    for data, cause in (b"", "must be a PDF"), (b"%PDF-" + bytes(MAX_FILE_BYTES), "at most"):
        with pytest.raises(ValueError, match=cause):
            attachment(data)
