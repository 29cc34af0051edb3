"""Solutions for lesson 01. Paste one into the lesson, in place of its exercise."""

# %% 1. The customers' words
ALSO = {
    "en": {
        "shipping": "Postage: what we charge to post a parcel.",
        "warranty": "A screen or battery that has stopped working.",
    },
    "es": {"warranty": "Un teléfono o celular roto, averiado o estropeado."},
}
pages = {
    language: {name: f"{text} {ALSO[language].get(name, '')}" for name, text in texts.items()}
    for language, texts in POLICIES.items()
}

check_search(Index(**pages).search)


# %% 2. Check the numbers too
def figures(text):
    return set(re.findall(r"\d+(?:[.,]\d+)*", re.sub(r"\[.*?\]", "", text)))


def for_customer(result):
    if not (result.output and result.cited):
        return None
    known = figures(" ".join(passage.text for passage in result.cited.values()))
    return result.output if figures(result.output) <= known else None


check_for_customer(for_customer)


# %% 3. Whose orders?
def orders_tool(desk, customer):
    @tool
    def my_orders() -> list:
        """The id and status of each of this customer's orders."""
        return desk.query("SELECT id, status FROM orders WHERE email = ?", customer)

    return my_orders


check_orders_tool(orders_tool)


# %% 4. From an empty cell: a library's assistant
from patterns.llm import Stopped


def ask_library(llm, question, search, notes, find_book):
    def result_of(call):
        try:
            content = str(find_book(**call.arguments))
        except Exception as error:
            content = f"Error: {error}"
        return {"type": "tool_result", "tool_use_id": call.id, "content": content}

    passages = search(question)
    sources = [f"[{n}] {passage}" for n, passage in enumerate(passages, 1)]
    prompt = "\n".join(["Sources:", *sources, "About the reader:", *notes, "Question:", question])
    system = "You work in a library. Answer from the sources, and cite them like [1]."
    messages = [{"role": "user", "content": prompt}]
    try:
        reply = llm.call(messages, system=system, tools=[find_book.definition])
        if reply.calls:
            results = [result_of(call) for call in reply.calls]
            messages += [reply.message, {"role": "user", "content": results}]
            reply = llm.call(messages, system=system, tools=[find_book.definition])
    except Stopped:
        return None
    cited = [int(n) for n in re.findall(r"\[(\d+)\]", reply.text)]
    if reply.calls or not all(1 <= n <= len(passages) for n in cited):
        return None
    return reply.text


check_ask_library(ask_library)
