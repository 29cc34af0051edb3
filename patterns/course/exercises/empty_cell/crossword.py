"""Evaluator-optimizer, for the clues of a crossword."""

from collections.abc import Callable, Sequence
from typing import Any

from ....testing import Staged
from ....testing.api_rules import Request
from ....testing.fake_api import Answer
from .. import exercise, expect
from ..stand_ins import FAILURES, failed, says, sent
from ..trial import Situation, Trial

WORD = "lighthouse"
ROUNDS = [  # a clue, and the feedback on it
    ("A tall thing by the water", "Many things are tall."),
    ("It shines at night on the coast", "So does the moon."),
    ("Tower that warns ships", "Correct, but too easy."),
    ("Home that is not heavy", "Say something of the sea."),
    ("Bright home for a lonely keeper", "Shorter would be better."),
]
CLUES = [clue for clue, _ in ROUNDS]
MALFORMED = ["10 out of 10!", '{"feedback": "Good."}', '{"feedback": "Good.", "score": "high"}']


@exercise
def check_write_clue(write_clue: Callable[..., Any]) -> None:
    def case(
        situation: Situation, scores: list[int], stop: str, best: int | None, **more: Any
    ) -> None:
        wanted = stop, None if best is None else CLUES[best]
        _try(write_clue, Trial(situation), scores, wanted, **more)

    case("The first clue scores 9.", [9], "done", 0)
    case("The scores are 3, 7 and 8.", [3, 7, 8], "done", 2)
    case("The scores are 4, 7 and 2, and max_rounds is 3.", [4, 7, 2], "round_limit", 1)
    case("The only score is 0, and max_rounds is 1.", [0], "round_limit", 0, max_rounds=1)
    case("The fifth clue passes, and max_rounds is 5.", [6, 1, 2, 3, 10], "done", 4, max_rounds=5)
    for reply in MALFORMED:
        case(f"The second verdict is {reply!r}.", [5, 9], "failed", 0, judge_fault=reply)
    for failure in FAILURES:
        case(
            ["The first call to the writer goes wrong.", failure],
            [9],
            "failed",
            None,
            writer_fault=failure,
        )
        case(
            ["The first call to the judge goes wrong.", failure],
            [9],
            "failed",
            None,
            judge_fault=failure,
        )
        situation = ["The scores are 6 and 2. Then the call to the writer goes wrong.", failure]
        case(situation, [6, 2, 9], "failed", 0, writer_fault=failure)


def _try(
    write_clue: Callable[..., Any],
    trial: Trial,
    scores: Sequence[int],
    wanted: tuple[str, str | None],
    max_rounds: int = 3,
    writer_fault: str | None = None,  # either fault comes in the last round
    judge_fault: str | None = None,
) -> None:
    written, last = 0, len(scores) - 1

    def writer(request: Request) -> Answer:
        nonlocal written
        text = sent(request)
        expect(WORD in text.lower(), "the writer was not sent the word.")
        expect(written <= last, f"the loop should end after clue {written}, but it asked for more.")
        if written:
            informed = any(clue in text and said in text for clue, said in ROUNDS[:written])
            expect(informed, "the writer was not sent an earlier clue, with the feedback on it.")
        reply = says(request, CLUES[written])
        if written == last and writer_fault:
            return failed(reply, writer_fault)
        written += 1
        return reply

    def judge(request: Request) -> Answer:
        text, n = sent(request), written - 1
        expect(
            not (writer_fault and CLUES[last] in text),
            "the judge was sent a clue from a call that failed.",
        )
        expect(written and CLUES[n] in text, "the judge was not sent the newest clue.")
        expect(WORD in text.lower(), "the judge was not sent the word.")
        verdict = says(request, {"feedback": ROUNDS[n][1], "score": scores[n]})
        if n == last and judge_fault:
            malformed = judge_fault not in FAILURES
            return Staged(text=judge_fault) if malformed else failed(verdict, judge_fault)
        return verdict

    got = trial.run(write_clue, trial.model(writer), trial.model(judge), WORD, max_rounds)
    trial.expect_result(got, wanted)
