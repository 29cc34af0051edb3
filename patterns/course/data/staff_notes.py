"""Notes that the shop's staff keep about products and their makers. A model wrote them."""

NOTES = {
    "pulse": "Pulse earbuds are made by Voltia.",
    "brick": "The Brick charger is made by Kabelhaus.",
    "orbit": "The Orbit watch is made by Norvia.",
    "shell": "The Shell case is made by Vidria.",
    "norvia_warranty": "Norvia gives a warranty of 48 months.",
    "vidria_warranty": "Vidria gives a warranty of 42 months.",
    "voltia_warranty": "Voltia gives a warranty of 30 months.",
    "kabelhaus_warranty": "Kabelhaus gives a warranty of 60 months.",
    "voltia_repairs": "Voltia does its repairs in Porto.",
    "kabelhaus_repairs": "Kabelhaus does its repairs in Bremen.",
    "norvia_repairs": "Norvia does its repairs in Bilbao.",
    "vidria_repairs": "Vidria does its repairs in Lyon.",
    "gift_wrap": "Gift wrapping costs 3.50 euros.",
    "pickup": "We keep a pickup order for 9 days.",
    "students": "Students get a discount of 12%.",
    "delivery": "Express delivery costs 8.90 euros.",
}
