"""answer_question: answers from the shop's settings, catalog and orders. It moves no money."""

from ..context import Context
from ..facts import mentions, unanswered
from ..pricing import on_offer
from ..state import RootState
from .advice import details, spoken_of
from .choices import by_product, products_of, seen_with
from .fitting import fit, fitting
from .redirect import latest_order


def answer_question(state: RootState, shop: Context) -> RootState:
    say, request = shop.voice(state), state["request"]
    match request["kind"]:
        case "policy" if request.get("topic") == "currency":
            reply = say.policy("currency") or say("currency", code=shop.settings.currency)
        case "policy":
            topic = request.get("topic", "")
            usual = topic in ("abroad", "gift", "invoice") and not request.get("wishes")
            lacking = f"no_policy_{topic}" if usual else "no_policy"
            reply = say.policy(topic) or f"{say(lacking)} {say.contact()}"
            if say.policy(topic) and (word := unanswered(request.get("wishes", ""), reply)):
                reply = f"{say('no_particular', words=word)} {reply}"
            if say.policy(topic) and any(reply[:200] in m["text"] for m in state["messages"][-2:]):
                # It was the last answer too, so it hardly answers this question.
                reply += f" {say('not_sure')} {say.contact() * (topic != 'contact')}".rstrip()
            elif (
                topic == "warranty" and len(shown := products_of(state.get("focus", []), shop)) == 1
            ):
                if own := mentions(shown[0], topic):
                    reply += f"\n{shown[0].title}: {say.quoted(own)}"
            elif topic == "returns" and shop.returns and latest_order(state, shop):
                reply += " " + say("how_to_return")
        case "discount":
            offers = [
                p.text(say.language) for p in on_offer(shop.settings.promotions, shop.catalog)
            ]
            reply = "\n".join([say("promotions" if offers else "no_promotions"), *offers])
            if saved := shop.quote(state).discount_cents:
                reply += "\n" + say("discount_applied", amount=say.money(saved))
        case "details":
            seen = seen_with(by_product(request.get("skus", []), shop), state)
            return {"reply": details(state, shop), "focus": spoken_of(state, shop), "seen": seen}
        case "fit":
            return {"reply": fit(state, shop), "focus": fitting(state, shop)}
        case "orders":
            orders = shop.store.orders(shop.conversation)[-5:]
            reply = (
                "\n".join(say.order(order) for order in orders)
                or f"{say('no_orders')} {say.contact()}"
            )
            if request.get("topic") == "tracking" and orders:
                reply += f"\n{say('no_tracking')} {say.contact()}"
        case "return":
            reply = f"{say('no_returns_here')} {say.policy('returns')} {say.contact()}"
        case "amend":
            order = latest_order({**state, "cart": {}}, shop)
            reply = say("amend_sent" if order and order.dispatched else "amend")
            if not (order and shop.returns):
                reply = f"{say('amend_elsewhere')} {say.contact()}" if order else say("no_orders")
        case "recommend":
            reply = say("no_recommendations_here")
        case other:
            reply = say(other)
    return {"reply": reply}
