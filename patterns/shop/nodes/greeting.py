"""handle_greeting: courtesies, and what to say when a message asks for nothing."""

from ..context import Context
from ..state import OFFERS, RootState
from .choices import ask_which


def handle_greeting(state: RootState, shop: Context) -> RootState:
    say, kind = shop.voice(state), state["request"]["kind"]
    if state["request"].get("topic") in OFFERS:  # anything but a yes keeps the order
        return {"reply": say("order_kept")}
    if kind == "unclear" and state.get("confused", 0) >= 2:
        return {"reply": f"{say('unclear_again')} {say('help')} {say.contact()}"}
    if (missing := state["request"].get("missing")) and not (
        state["queue"] or state.get("choices") or state["request"].get("topic") == "add"
    ):
        return {"reply": say("unclear_words", words=missing)}
    if state["queue"] and kind in ("greet", "thanks", "acknowledge", "unclear"):
        return {"reply": say(f"{kind}_briefly")}  # the next pass has more to say
    if state.get("choices") and kind in ("greet", "unclear"):
        question = ask_which(state["choices"][0], state, shop)
        return {"reply": f"{say(f'{kind}_briefly')} {question.get('reply', '')}"}
    offered = [v for sku in state.get("focus", []) if (v := shop.catalog.variant(sku))]
    if kind == "unclear" and state["request"].get("topic") == "add" and offered:
        return {"reply": say("unclear_offer", title=offered[0].title), "question": "add"}
    if kind in ("greet", "acknowledge", "goodbye") and state.get("cart"):
        return {"reply": say(f"{kind}_with_cart")}
    if kind == "acknowledge" and state["messages"][2:]:
        return {"reply": say("acknowledge_later")}
    return {"reply": f"{say(kind)} {say.contact()}" if kind == "help" else say(kind)}
