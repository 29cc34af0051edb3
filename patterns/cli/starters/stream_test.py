from patterns.service.events import Result, Text
from patterns.service.streaming import stream
from patterns.testing import scripted


def test_text_comes_in_pieces_and_then_the_result():
    events = list(stream(scripted("It has shipped.").ask, "Where is it?"))
    assert events == [Text("It "), Text("has "), Text("shipped."), Result("It has shipped.")]


def test_a_consumer_that_leaves_stops_the_spending():
    llm = scripted("First.", "Second.")
    events = stream(lambda: [llm.ask("One"), llm.ask("Two")])
    assert next(events) == Text("First.")
    events.close()
    assert len(llm.requests) == 1
