from concurrent.futures import ThreadPoolExecutor

import pytest
from opentelemetry import trace as otel
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from patterns.course import timeline
from patterns.llm import ToolCall, user
from patterns.parallel import section
from patterns.runtime import Trace, connect, trace
from patterns.testing import Staged
from patterns.tools import run_tool, tool
from tests.support.loopback import KEY


@tool
def shout(text: str) -> str:
    """Say it loudly."""
    return text.upper()


def test_a_call_is_traced_with_its_prompt_tools_tokens_and_cost():
    usage = {"input_tokens": 1000, "cache_read_input_tokens": 9000, "output_tokens": 100}
    llm = connect().staged(Staged(text="Adiós", usage=usage))
    with trace() as run:
        llm.call([user("Hola")], system="Be brief.", tools=[shout.definition])
    assert run.tokens == 10_100
    assert run.dollars == pytest.approx((1000 * 2 + 9000 * 0.1 + 100 * 10) / 1e6)
    shown = timeline(run).markup
    assert all(part in shown for part in ("Hola", "Be brief.", "Say it loudly.", "Adiós"))
    assert "Scripted replies" in shown


def test_workers_spans_hang_under_their_fan_out():
    with trace() as run:
        section(connect().staged(lambda request: "Fine."), "Text", {"a": "A?", "b": "B?"})
    names = {span.id: span.name for span in run.spans}
    assert sorted(names[call.parent] for call in run.calls) == ["a", "b"]


def test_traces_on_other_threads_stay_apart():
    llm = connect().staged(lambda request: "Fine.")

    def calls_seen(count):
        with trace() as run:
            for _ in range(count):
                llm.ask("?")
        return len(run.calls)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(calls_seen, [1, 2, 3, 4])) == [1, 2, 3, 4]


def test_an_exporter_gets_the_spans_and_the_global_provider_is_left_alone(claude):
    exporter, before = InMemorySpanExporter(), otel.get_tracer_provider()
    with connect(exporter=exporter) as models:
        models.fast.ask("Hi")
        run_tool(models.fast, [shout], ToolCall("1", "shout", {"text": "a"}))
    spans = exporter.get_finished_spans()
    assert [span.name for span in spans] == ["anthropic.messages.create", "execute_tool shout"]
    assert KEY not in "".join(span.to_json() for span in spans)
    assert otel.get_tracer_provider() is before


def test_a_saved_trace_loads_whole(claude, tmp_path):
    with trace() as run:
        connect().fast.ask("¿Qué tal?")
    run.save(tmp_path / "run.json")
    assert timeline(Trace.load(tmp_path / "run.json")) == timeline(run)
    (tmp_path / "run.json").write_text('{"format": 2}', encoding="utf-8")
    with pytest.raises(ValueError, match="format 2"):
        Trace.load(tmp_path / "run.json")
