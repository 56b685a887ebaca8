"""Anchoring and grouping grow in step with the work: `python -m benchmarks.annotation`.

The document grows with the number of annotations. Quotes are respelt as models respell them, one in five
is a name that recurs and needs its context, and one in twenty is invented.
"""

import random
import sys
import time

from conclave_roles.annotation.anchoring import anchor
from conclave_roles.annotation.markup import numbered_groups
from conclave_roles.annotation.replies import ProposedAnnotation
from conclave_roles.annotation.seams import join_windows
from conclave_roles.annotation.windows import Document, Span, windows

AGENTS = ("liability", "payment", "termination", "privacy")
ANNOTATIONS_A_PAGE = 20
WORDS_A_PAGE = 380
NAME = "Société Lefèvre"
SAMPLE = (
    "l’acheteur le prestataire s’engage à garantir la conﬁdentialité des données résiliation préavis "
    "sous-traitant pénalité de retard indem-\nnité forfaitaire mise en demeure œuvre bénéﬁce trente "
    "jours facture échéance responsabilité plafond d’ouvrage tribunal compétent reconduction tacite"
)
WORDS = SAMPLE.split(" ")
MAX_SECONDS = 2.0
MAX_RATIO = 15.0

Replies = dict[str, list[tuple[Span, list[ProposedAnnotation]]]]


def page(rng: random.Random) -> str:
    return " ".join(NAME if rng.random() < 0.02 else rng.choice(WORDS) for _ in range(WORDS_A_PAGE))


def respelt(text: str) -> str:
    return text.replace("’", "'").replace("ﬁ", "fi").replace("-\n", "").replace("œ", "oe")


def proposal(text: str, rng: random.Random) -> ProposedAnnotation:
    kind = rng.random()
    if kind < 0.05:
        return ProposedAnnotation(quote="une clause que personne n'a écrite", label="invented")
    start = text.find(" ", rng.randrange(len(text) - 200)) + 1
    end = text.find(" ", start + 60)
    if kind < 0.25 and (found := text.find(NAME, start)) >= 0:
        start, end = found, found + len(NAME)
    before, after = text[max(0, start - 40) : start], text[end : end + 40]
    return ProposedAnnotation(quote=respelt(text[start:end]), before=respelt(before), after=respelt(after))


def workload(count: int) -> tuple[Document, Replies]:
    rng = random.Random(count)
    document = Document([page(rng) for _ in range(count // ANNOTATIONS_A_PAGE)])
    spans = windows(document.text)
    replies: Replies = {agent: [(span, []) for span in spans] for agent in AGENTS}
    for _ in range(count):
        span, proposals = rng.choice(replies[rng.choice(AGENTS)])
        proposals.append(proposal(document[span], rng))
    return document, replies


def measure(count: int) -> float:
    document, replies = workload(count)
    started = time.process_time()
    marks, dropped = [], 0
    for agent, readings in replies.items():
        anchored = [anchor(document, span, agent, proposals) for span, proposals in readings]
        joined = join_windows(document.text, anchored)
        marks += joined.marks
        dropped += len(joined.missing)
    groups = numbered_groups(marks)
    seconds = time.process_time() - started
    print(
        f"{count:>7,} annotations on {count // ANNOTATIONS_A_PAGE:>5,} pages: {seconds:5.2f} s of CPU, "
        f"{len(marks):,} placed in {len(groups):,} groups, {dropped:,} dropped"
    )
    return seconds


def main() -> int:
    small, large = measure(10_000), measure(100_000)
    print(f"ten times as many take {large / small:.1f} times as long")
    return 0 if small < MAX_SECONDS and large / small <= MAX_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
