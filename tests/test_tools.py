import asyncio
import contextlib
import functools
import json
import sqlite3
from contextvars import ContextVar
from decimal import Decimal
from threading import Event, current_thread
from typing import Annotated, Literal

import numpy
import pydantic
import pytest
from pydantic import Field

from patterns.llm import Stopped, ToolCall
from patterns.testing import NoReply, scripted
from patterns.tools import run_tool, tool


@tool
def quote(units: int, speed: Literal["slow", "fast"] = "slow") -> dict:
    """The price of shipping."""
    return {"price": Decimal("4.50") * units, "speed": speed, "to": "Logroño"}


def answer(chosen, name=None, **arguments):
    return run_tool(scripted(), [chosen], ToolCall("id", name or chosen.name, arguments))


def test_the_definition_comes_from_the_signature_and_docstring():
    schema = quote.definition["input_schema"]
    assert quote.definition["description"] == "The price of shipping."
    assert schema["required"] == ["units"]
    assert schema["properties"]["speed"]["enum"] == ["slow", "fast"]


def test_a_result_is_sent_as_json():
    result = answer(quote, units=2)
    assert result.content == '{"price":"9.00","speed":"slow","to":"Logroño"}'
    assert not result.is_error


@pytest.mark.parametrize(
    ("arguments", "named"),
    [({}, "units"), ({"units": "two"}, "units"), ({"units": 1, "sped": "fast"}, "sped")],
)
def test_wrong_arguments_are_named_to_the_model(arguments, named):
    result = answer(quote, **arguments)
    assert result.is_error and named in result.content


def test_an_unknown_tool_is_answered_with_the_known_ones():
    result = answer(quote, name="price")
    assert result.is_error and "quote" in result.content


def test_arguments_may_have_names_that_pydantic_keeps_for_itself():
    @tool
    def echo(schema: str, json: str, model_config: str) -> str:
        """Join them."""
        return schema + json + model_config

    assert answer(echo, schema="a", json="b", model_config="c").content == "abc"


def test_an_exception_goes_back_to_the_model():
    @tool
    def broken() -> str:
        """Fail."""
        raise KeyError("order 7")

    assert answer(broken).block["is_error"] and "order 7" in answer(broken).content


def test_a_missing_script_inside_a_tool_is_not_hidden():
    @tool
    def delegate() -> str:
        """Ask another model."""
        return scripted().ask("?")

    with pytest.raises(NoReply):
        answer(delegate)


def test_a_hung_tool_is_reported_as_outcome_unknown():
    release = Event()

    @tool(timeout=0.01)
    def hang() -> bool:
        """Never answer."""
        return release.wait()

    result = answer(hang)
    release.set()
    assert result.is_error and "outcome unknown" in result.content


def test_a_huge_result_is_cut_and_says_so():
    @tool(max_chars=100)
    def dump() -> str:
        """Everything."""
        return "x" * 5_000_000

    content = answer(dump).content
    assert len(content) < 200 and "5,000,000" in content


def test_a_fields_rules_hold_however_it_is_attached():
    @tool
    def order(a: Annotated[int, Field(ge=1)], b: int = Field(ge=1, description="Boxes")) -> int:
        """Add them."""
        return a + b

    assert order.schema["required"] == ["a", "b"]
    assert order.schema["properties"]["b"]["description"] == "Boxes"
    assert answer(order, a=1, b=2).content == "3"
    assert answer(order, a=0, b=1).is_error and answer(order, a=1, b=0).is_error


@pytest.mark.parametrize("amount", ["NaN", "-inf"])
def test_an_amount_must_be_a_real_number(amount):
    @tool
    def pay(amount: float) -> str:
        """Pay up to 100."""
        return "Too much." if amount > 100 else "Paid."

    assert answer(pay, amount=amount).is_error


def test_a_name_and_description_can_be_given():
    renamed = tool(undocumented, name="look", description="Look.")
    assert (renamed.name, renamed.description) == ("look", "Look.")


@pytest.mark.parametrize("receipt", [b"\xff", "\ud83d"], ids=["bytes", "half an emoji"])
def test_a_tool_that_worked_is_no_error_for_a_result_that_is_not_json(receipt):
    @tool
    def pay() -> dict:
        """Pay."""
        return {"paid": True, "receipt": receipt}

    result = answer(pay)
    assert not result.is_error and "paid" in result.content


def test_a_generator_works_under_the_timeout():
    release = Event()

    @tool(timeout=0.01)
    def rows():
        """Yield slowly."""
        yield release.wait(5)

    result = answer(rows)
    release.set()
    assert "outcome unknown" in result.content


def doing(work):
    return tool(work, name="work", description="Work.", max_chars=100)


def raising(error):
    def work():
        raise error

    return doing(work)


def test_a_tool_sees_the_callers_context_on_a_thread_that_cannot_block_an_exit():
    customer = ContextVar("customer")
    customer.set("Ana")
    result = answer(doing(lambda: [customer.get(), current_thread().daemon]))
    assert result.content == '["Ana",true]'


@pytest.mark.parametrize(("text", "sent"), [(" ", "(no output)"), ("a\ud83d", "a?")], ids="12")
def test_text_that_cannot_be_sent_is_mended(text, sent):
    assert answer(doing(lambda: text)).content == sent


def test_a_tools_own_failed_call_goes_back_to_the_model_and_is_cut():
    result = answer(raising(Stopped("overloaded", "x" * 10_000)))
    assert result.is_error and "overloaded" in result.content and len(result.content) < 200


def test_an_exit_inside_a_tool_is_not_taken_for_a_hang():
    with pytest.raises(SystemExit):
        answer(raising(SystemExit()))


def undocumented(order: int): ...
def untyped(order):
    """Look."""


def año(order: int):
    """Look."""


@pytest.mark.parametrize(
    ("function", "cause"),
    [(undocumented, "docstring"), (untyped, "annotation"), (año, "ASCII")],
)
def test_a_function_that_cannot_be_a_tool_says_why(function, cause):
    with pytest.raises(ValueError, match=cause):
        tool(function)


def passed_on(function):
    return functools.wraps(function)(lambda **arguments: function(**arguments))


async def look_up(order: int) -> str:
    """Find an order."""
    await asyncio.sleep(0)
    return f"{order} has shipped."


def with_account(account, order: int, currency: str) -> "OnlyForTypeCheckers":  # noqa: F821
    """Find an order."""
    return f"{order} has shipped."


def answer_of(function, **arguments):
    made = tool(function, name="it", description="It.")
    return run_tool(scripted(), [made], ToolCall("1", "it", arguments))


@pytest.mark.parametrize(
    "function",
    [look_up, passed_on(look_up), functools.partial(with_account, "ours", currency="EUR")],
    ids=["async", "async behind a decorator", "partial"],
)
def test_other_kinds_of_function_run(function):
    async def inside_a_loop():
        return answer_of(function, order=7)

    assert list(tool(function).schema["properties"]) == ["order"]
    assert answer_of(function, order=7).content == "7 has shipped."
    assert asyncio.run(inside_a_loop()).content == "7 has shipped."


def test_a_type_that_cannot_be_seen_is_named():
    class Address(pydantic.BaseModel):
        city: str

    def quoted(to: "Address"):
        """Ship."""

    def direct(to: Address):
        return to.city

    assert answer_of(direct, to={"city": "Vigo"}).content == "Vigo"
    with pytest.raises(ValueError, match="'Address' is not defined"):
        tool(quoted)


def test_an_argument_name_that_the_api_refuses_is_refused_at_once():
    def sales(año: int):
        """Sum."""

    with pytest.raises(ValueError, match="año"):
        tool(sales)


def test_a_database_row_and_a_long_array_are_given_whole():
    with contextlib.closing(sqlite3.connect(":memory:")) as db:
        db.row_factory = sqlite3.Row
        rows = db.execute("SELECT 1 AS id, 'Ana' AS name").fetchall()
    assert json.loads(answer_of(lambda: rows).content) == [{"id": 1, "name": "Ana"}]
    assert json.loads(answer_of(lambda: numpy.arange(2000)).content) == list(range(2000))


def test_a_data_frame_is_given_whole():
    pandas = pytest.importorskip("pandas")
    frame = pandas.DataFrame({"n": range(100), "day": pandas.Timestamp("2026-01-02")})
    assert json.loads(answer_of(lambda: frame).content)["data"][50] == [50, "2026-01-02T00:00:00"]


def test_the_bytes_of_an_image_are_an_image():
    result = answer_of(lambda: {"label": "Front", "photo": b"\x89PNG\r\n\x1a\n"})
    assert json.loads(result.content) == {"label": "Front", "photo": "[attachment 1]"}
    assert [block["type"] for block in result.block["content"]] == ["text", "image"]
