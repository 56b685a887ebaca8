"""`python -m benchmarks.citations` times the citation checks; given a path, it runs a file of cases."""

import argparse
import json
import random
import time
from datetime import date
from pathlib import Path
from typing import Any

from conclave_shared.citations import Citable, Examination, check_citations, check_evidence
from conclave_shared.values.material import Source

SYLLABLES = ["ba", "con", "di", "fé", "gra", "lu", "ment", "no", "pri", "que", "ré", "son", "ta", "vi"]
HOSTILE = [
    "[",
    "[S",
    "[a](",
    "![",
    "`a",
    "$a ",
    "\\(",
    "<a ",
    "> ",
    "a.",
    "www.",
    "(S1",
    "« ",
    "1 ",
    "[S9]",
    "*",
]


def sentence(rng: random.Random) -> str:
    words = ["".join(rng.choices(SYLLABLES, k=rng.randint(1, 3))) for _ in range(12)]
    return f"Le {' '.join(words)} atteint {rng.randint(1, 99)},5 % en {rng.randint(2015, 2025)}"


def sources(rng: random.Random) -> Citable:
    """Thirty, of about 10,000 characters each."""
    return Citable(
        sources=tuple(
            Source(
                title=f"Rapport annuel {number}",
                url=f"https://site{number}.example/rapport",
                publisher=f"Institut {SYLLABLES[number % 14].title()}{SYLLABLES[number // 14]}",
                published=date(2026, 1, 1 + number),
                text=". ".join(sentence(rng) for _ in range(100)),
            )
            for number in range(30)
        )
    )


def answer(rng: random.Random, characters: int) -> str:
    """Every sentence is cited, and about one in four has a fault."""
    forms = [
        *["{claim} [S{n}]. "] * 8,
        "{claim} [S{n}, S2].\n\n",
        "{claim} ([rapport](https://site3.example/rapport)) [S{n}].\n\n",
        "{claim} [S{n}][S77]. ",
        "{claim}, voir https://invente.example/{n} [S{n}].\n\n- ",
        "Selon l'Institut Baba (publié le 2 mai 2020), {claim} [S{n}]. ",
        "J'ai vérifié les sources. {claim} [S{n}]. ",
    ]
    pieces = (
        rng.choice(forms).format(claim=sentence(rng), n=rng.randint(1, 30)) for _ in range(characters // 80)
    )
    return "".join(pieces)[:characters]


def seconds(text: str, citable: Citable, *, evidence: bool = True, repeats: int = 3) -> float:
    """The least CPU time of a few tries."""
    times = []
    for _ in range(repeats):
        started = time.process_time()
        if evidence:
            Examination(text, citable).evidence()
        else:
            check_citations(text, citable)
        times.append(time.process_time() - started)
    return min(times)


def time_checks() -> None:
    rng = random.Random(0)
    citable = sources(rng)
    short, long = answer(rng, 50_000), answer(rng, 500_000)
    for name, evidence in (("integrity", False), ("integrity and evidence", True)):
        one, ten = seconds(short, citable, evidence=evidence), seconds(long, citable, evidence=evidence)
        print(f"{name}: 50,000 characters {one:.3f} s, ten times the text {ten / one:.1f} times as long")
    plain = "La capitale de la France est Paris (depuis longtemps)."
    print(f"a short answer with no citation: {seconds(plain, Citable(), repeats=200) * 1000:.3f} ms")
    for piece in HOSTILE:
        one, ten = (
            seconds(piece * (size // len(piece)) + " [S1]", citable, repeats=1) for size in (10_000, 100_000)
        )
        print(f"{piece!r:>8} repeated: 100,000 characters {ten:.3f} s, {ten / one:.1f} times 10,000")


def faults(case: dict[str, Any], default_sources: list[dict[str, Any]]) -> list[str]:
    citable = Citable(sources=tuple(map(Source.model_validate, case.get("sources", default_sources))))
    checked = check_citations(case["text"], citable)
    missing = [item for entry in check_evidence(checked.text, citable) for item in entry.missing]
    kinds = {violation.kind for violation in checked.violations}
    expected = case.get("missing")
    holds = {
        f"kinds are {sorted(kinds)}": kinds == set(case["kinds"]),
        f"text is {checked.text!r}": (checked.text == case["text"] or not case.get("unchanged"))
        and all(piece in checked.text for piece in case.get("keep", []))
        and not any(piece in checked.text for piece in case.get("gone", [])),
        f"missing is {missing}": expected is None
        or (all(any(piece in item for item in missing) for piece in expected) if expected else not missing),
        "a second check changes it": check_citations(checked.text, citable).text == checked.text,
    }
    return [fault for fault, held in holds.items() if not held]


def run_cases(path: Path) -> bool:
    file = json.loads(path.read_bytes())
    results = [(case["name"], faults(case, file["sources"])) for case in file["cases"]]
    for name, found in results:
        if found:
            print(f"{name}: {'; '.join(found)}")
    print(f"{sum(not found for _, found in results)} of {len(results)} cases hold")
    return not any(found for _, found in results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, nargs="?")
    if path := parser.parse_args().cases:
        raise SystemExit(0 if run_cases(path) else 1)
    time_checks()


if __name__ == "__main__":
    main()
