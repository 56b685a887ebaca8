"""A sourced answer, scripted from end to end. Its town, figures and publishers are invented."""

from contextlib import asynccontextmanager

from tests.fakes.sources.search import EXA_KEY, FakeExa, page
from tests.support.instances import embedded

QUESTION = "Our town has 1,200 sodium street lamps. Would switching to LED pay for itself, and how soon?"
SAVING = "Towns that replaced sodium lamps with LED cut their lighting consumption by 62% on average."
PAGES = [
    page(
        "https://example.org/lighting-survey",
        f"The survey covers 214 towns over three years. {SAVING} Dimming at night adds to the gain.",
        title="Street lighting survey: measured savings in 214 towns",
    ),
    page(
        "https://example.net/price-index",
        "Replacing a lamp costs €410 on average, fitting included. A sodium lamp uses €95 of power a year.",
        title="Price index for public lighting works",
        age_days=75,
    ),
    page(
        "https://example.com/grants",
        "The regional fund may cover up to 30% of the works, for towns of under 10,000 inhabitants.",
        title="Regional energy fund: conditions for grants",
        age_days=140,
    ),
    page(
        "https://undated.example/led",
        "LED lamps are wonderful.",
        title="Ten reasons to love LED",
        age_days=None,
    ),
]
CLAIM = "LED cuts lighting consumption by 62% on average"
OVERSTATED = "A regional grant covers 30% of the works [S3]."
QUALIFIED = "A regional grant may cover up to 30% of the works, in towns of under 10,000 inhabitants [S3]."
PAYBACK = (
    "A sodium lamp uses €95 of power a year, and replacing it costs €410 [S2]. "
    r"The payback time is \(410 / (95 \times 0.62) \approx 7\) years."
)
DRAFT = f"""**Yes: in about seven years, or five with a grant.** {PAYBACK} {OVERSTATED}

| Scenario | Outlay | Saved each year | Payback |
| --- | --: | --: | --: |
| Without a grant | €492,000 | €70,680 | 7.0 years |
| With the full grant | €344,400 | €70,680 | 4.9 years |

Both cases assume that {CLAIM} [S1].
"""
REVIEW = {
    "problems": [{"severity": "major", "quote": OVERSTATED, "description": "The grant has conditions."}],
    "claims": [{"quote": CLAIM, "reference": "S1", "support": "supported"}],
    "missing_information": ["The state of the poles and cabling, which the price leaves out"],
    "scores": {"accuracy": 9, "reasoning": 9, "sourcing": 9},
    "verdict": "revise",
}
FIX = {"problem": "P1", "outcome": "fixed", "explanation": "The ceiling and the size limit are now stated."}
MARKS = {"relevance": 3, "attributability": 3, "substance": 3, "tier": "primary"}


@asynccontextmanager
async def searching_instance(environment, pages=PAGES):
    with FakeExa() as exa:
        exa.pages = pages
        async with embedded(environment(exa_url=exa.url, EXA_API_KEY=EXA_KEY)) as instance:
            yield instance


def script(provider, answer=None):
    revised = answer or DRAFT.replace(OVERSTATED, QUALIFIED)
    assessments = [{"id": f"R{number}", **MARKS} for number in (1, 2, 3)]
    provider.script("scout", {"assessments": assessments}, when=lambda asked: "Ids to assess" in asked.user)
    provider.script("text", DRAFT)
    provider.script("reviewer", REVIEW)
    provider.script("revision", {"answer": revised, "journal": [FIX]})
