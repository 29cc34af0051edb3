"""Solutions for lesson 11. Paste one into the lesson, in place of its exercise."""

# %% 1. Is it printed?
import re


def is_printed(amount, text):
    written = re.findall(r"\d+(?:\.\d{3})*(?:,\d+)?", text)
    return amount in {Decimal(n.replace(".", "").replace(",", ".")) for n in written}


check_is_printed(is_printed)


# %% 2. Take a case back from the agent
def agreed_freight(invoice, ordered):
    freight = sum(line.amount for line in invoice.lines if "freight" in line.description.lower())
    return ordered < 500 and freight == 25 and invoice.net - freight == ordered


check_agreed_freight(agreed_freight)


# %% 3. How much agent can you afford?
def affordable_share(budget, workflow, agent):
    return min(max((budget - workflow) / agent, 0), 1)


check_affordable_share(affordable_share)
