"""Solutions for the lesson on handoffs. Paste one into the lesson, in place of its exercise."""


# %% 1. Stop the back and forth
def careful_turn(llm, name, messages):
    seen = {name}
    for _ in range(8):
        tools = tools_of(name)
        reply = llm.call(messages, system=instructions(name), tools=[t.definition for t in tools])
        messages = messages + [reply.message]
        if not reply.calls:
            return name, messages
        messages = messages + [user([run_tool(llm, tools, call).block for call in reply.calls])]
        if targets := [TARGETS[call.name] for call in reply.calls if call.name in TARGETS]:
            name, messages = targets[0], words_only(messages)
            if name in seen:
                raise Stopped("repeating", f"{name} has already had this message")
            seen.add(name)
    raise Stopped("step_limit", "no answer after 8 calls")


check_careful_turn(careful_turn)


# %% 2. Keep the facts
def with_facts(messages):
    blocks = [b for m in messages if isinstance(m["content"], list) for b in m["content"]]
    facts = [b["content"] for b in blocks if b["type"] == "tool_result" and not b["is_error"]]
    return words_only(messages) + [user(tagged(tool_results="\n".join(facts)))]


check_with_facts(with_facts)
