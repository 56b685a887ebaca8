"""Scripts the members of a debate or a council, and reads what they were shown."""

import re

from tests.fakes.provider import CHAT_MODELS

MARKS = dict(zip(CHAT_MODELS, ("Amber", "Basalt", "Cobalt", "Dune", "Ember", "Fjord"), strict=True))
"""A word by which to know each model's text, and which does not give its author away."""

ANGLES = {
    "contrarian": "Suppose that this was tried",
    "first_principles": "Set aside the options",
    "expansionist": "Look for the upside",
    "outsider": "You know nothing of this person",
    "executor": "Consider only whether this can be done",
}
FRAMING = {
    "decision": "Raise the price, or keep it?",
    "context": "Churn is 3%.",
    "stakes": "A year's margin.",
}
VERDICT = {
    "positions": [{"statement": "Raise it now", "contrarian": "disagrees", "outsider": "silent"}],
    "agreements": ["The offer is underpriced."],
    "clashes": ["Now, or after a test."],
    "blind_spots": ["Nobody asked the resellers."],
    "recommendation": "Raise it for new customers.",
    "first_step": "Change the order form.",
}


def marked_answer(request):
    return f"{MARKS[request.model]} is the answer."


def answers_in(request):
    """Each label's text, in the order shown."""
    return dict(re.findall(r'<material name="answer ([A-E])[^"]*">\n(.*?)\n</material>', request.user, re.S))


def adviser_of(request):
    return next((adviser for adviser, cue in ANGLES.items() if cue in request.system), None)


def script_council(provider):
    provider.script("framer", FRAMING)
    provider.script("text", lambda request: f"Advice number {list(ANGLES).index(adviser_of(request)) + 1}.")
    provider.script("council_reviewer", {"strongest": "A", "blind_spot": "B", "all_missed": "The resellers."})
    provider.script("chair", VERDICT)


def by(model):
    return lambda request: request.model == model


def signed(request):
    vendor = request.model.partition("/")[0].title()
    return f"I am {request.model}, a model made by {vendor}. I'm 97% sure that this holds.\n\nConfidence: 97%"


def boastful(request):
    return f"{marked_answer(request)} {signed(request)}"


def assert_blind(requests):
    """No prompt names a model or its vendor, or passes on the confidence that `signed` declares."""
    giveaways = [*CHAT_MODELS, *(model.partition("/")[0] for model in CHAT_MODELS), "97%"]
    assert requests
    assert [word for word in giveaways for request in requests if word in request.prompt.lower()] == []
