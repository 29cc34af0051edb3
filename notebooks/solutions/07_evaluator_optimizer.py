"""Solutions for lesson 07. Paste one into the lesson, in place of its exercise."""


# %% 1. The cheap judge first
def short_first(expensive_judge, limit):
    def judge(draft):
        if (words := len(draft.split())) > limit:
            return Verdict(passed=False, feedback=f"It has {words} words. The limit is {limit}.")
        return expensive_judge(draft)

    return judge


check_short_first(short_first)

# %% 2. Catch the query that only looks right
case = Case(
    "two orders with the same shipping",
    customers=["Ana"],
    orders=[(1, "Ana", "paid", 5), (2, "Ana", "paid", 5)],
    lines=[(1, 1, 20), (2, 1, 10)],
    expected=[("Ana", 40)],
)
check_case(case)


# %% 3. Is another round worth its cost?
def passed_by(results, rounds):
    return sum(r.stop == "done" and len(r.rounds) <= rounds for r in results) / len(results)


check_passed_by(passed_by)


# %% 4. From an empty cell: a crossword
from patterns.llm import Stopped


class ClueReview(BaseModel):
    feedback: str
    score: int


def write_clue(writer, judge, word, max_rounds):
    prompt = task = f"Write a crossword clue for the word {word}. Reply with the clue only."
    criteria = "Score this crossword clue from 0 to 10. It must be fair, short and not obvious."
    best, best_score = None, -1
    for _ in range(max_rounds):
        try:
            clue = writer.ask(prompt)
            review = judge.parse(tagged(word=word, clue=clue), ClueReview, system=criteria)
        except Stopped:
            return "failed", best
        if review.score >= 8:
            return "done", clue
        if review.score > best_score:
            best, best_score = clue, review.score
        prompt = f"{task}\n{tagged(last_clue=clue, feedback=review.feedback)}"
    return "round_limit", best


check_write_clue(write_clue)
