"""A `verified` question that calls for a search, in the shapes that its run can take."""

from dataclasses import dataclass

from benchmarks.load.callers import Ask, User
from tests.fakes.provider import FakeProvider, Request
from tests.fakes.sources.search import FakeExa, page
from tests.support.claims import numbered
from tests.support.grounding import script_scout

SEARCH_SECONDS = 1.0
PUBLISHERS = ("insee.fr", "oecd.org", "imf.org", "ecb.europa.eu", "bis.org")
GOODS = ("bread", "milk", "coffee", "butter", "rice", "sugar", "cheese", "flour", "fish", "fruit")
HARD, WRONG = "hard", "fell"
"""A word of the questions whose run takes every step, and one of the statement that it repairs."""


@dataclass(frozen=True)
class Shape:
    rules: str
    hard: bool
    calls: int
    searches: int
    calls_in_a_row: int
    searches_in_a_row: int

    def path_seconds(self, call_seconds: float) -> float:
        return self.calls_in_a_row * call_seconds + self.searches_in_a_row * SEARCH_SECONDS

    def asked_by(self, user: User) -> Ask:
        async def ask(number: int) -> None:
            question = f"How did food prices move in {HARD if self.hard else 'calm'} region {number}?"
            body = {"question": question, "mode": "verified", "grounding": "always", "rules": self.rules}
            run = await user.finished(await user.submit(body))
            made = (run["status"], run["call_count"], WRONG in run["answer"])
            assert made == ("completed", self.calls + self.searches, False), (made, run["diagnostics"])

        return ask


REINFORCED = Shape("reinforced", hard=False, calls=7, searches=2, calls_in_a_row=6, searches_in_a_row=1)
SHAPES = {
    "reference": Shape("reference", hard=False, calls=5, searches=2, calls_in_a_row=5, searches_in_a_row=1),
    "reinforced": REINFORCED,
    "reinforced, with a second search and a repair": Shape(
        "reinforced", hard=True, calls=10, searches=3, calls_in_a_row=9, searches_in_a_row=2
    ),
}


def fact(rank: int) -> str:
    return f"The price of {GOODS[rank]} rose by {rank + 2} % over the year"


def text(opening: str, *, wrong: bool = False) -> str:
    cited = [f"{opening}{fact(rank)} [S{rank % len(PUBLISHERS) + 1}]." for rank in range(len(GOODS))]
    return "\n\n".join([cited[0].replace("rose", WRONG) if wrong else cited[0], *cited[1:]])


def script(provider: FakeProvider, search: FakeExa) -> None:
    """Five sources, and an answer of ten cited statements, which the revision all rewrites."""
    filler = "The survey covers shops of every size, in towns and in the country.\n" * 25
    search.delay_seconds = SEARCH_SECONDS
    search.pages = [
        page(f"https://{host}/prices", f"{fact(rank)}.\n{fact(rank + len(PUBLISHERS))}.\n{filler}")
        for rank, host in enumerate(PUBLISHERS)
    ]
    search.by_query["wages"] = [page("https://ilo.org/wages", f"Wages rose by 3 % over the year.\n{filler}")]
    queries = ["food prices", "food price survey"]
    script_scout(provider, queries)
    provider.script("router", {"complexity": 2, "verifiable": True, "queries": queries})
    provider.script("text", text(""))
    provider.script("reviewer", _review)
    provider.script("revision", _revision)
    provider.script("checker", _verdicts)
    provider.script("repair", _repair)


def _is_hard(request: Request) -> bool:
    return f"{HARD} region" in request.user


def _review(request: Request) -> dict[str, object]:
    problems = [{"severity": "minor", "description": "The tone is dry."}]
    return {"problems": problems} | ({"queries": ["wages"]} if _is_hard(request) else {})


def _revision(request: Request) -> dict[str, object]:
    answer = text("Notably: ", wrong=_is_hard(request))
    return {"answer": answer, "journal": [{"problem": "P1", "outcome": "fixed"}]}


def _verdicts(request: Request) -> dict[str, object]:
    sentences = numbered(request, "E")

    def verdict(name: str, statement: str) -> dict[str, object]:
        good = next(good for good in GOODS if f" {good} " in statement)
        proof = [label for label, sentence in sentences.items() if f" {good} " in sentence]
        return {"id": name, "verdict": "contradicted" if WRONG in statement else "supported", "proof": proof}

    return {"claims": [verdict(*statement) for statement in numbered(request, "C").items()]}


def _repair(request: Request) -> dict[str, object]:
    faults = numbered(request, "C").items()
    return {"replacements": [{"id": name, "text": f"In fact: {fact(0)} [S1]."} for name, _ in faults]}
