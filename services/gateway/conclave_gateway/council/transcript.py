"""Everything that a council said, in order, with the letters revealed."""

from collections.abc import Iterable, Sequence

from conclave_gateway.council.minutes import Minutes
from conclave_gateway.exports.markdown import joined
from conclave_gateway.exports.markup import inert, plain, quoted
from conclave_gateway.exports.note import Section


def transcript(minutes: Minutes) -> str:
    run, words, note = minutes.run, minutes.words, minutes.note
    sections = [
        Section(words["question"], quoted(run.question)),
        *minutes.request(),
        Section(words["framing"], joined(minutes.framing(), 3)),
        Section(words["advisers"], _advice(minutes)),
        Section(words["letters"], _letters(minutes)),
        Section(words["reviews"], _reviews(minutes)),
        Section(words["verdict"], _verdict(minutes)),
        Section(words["dossier"], minutes.dossier()),
        Section(words["picture"], _picture(minutes)),
        *note.references,
        *note.check,
        *note.cautions,
    ]
    return f"# {words['transcript']}\n\n{inert(joined(sections))}\n\n---\n\n{note.footer}\n"


def _advice(minutes: Minutes) -> str:
    return joined((Section(minutes.names[each.adviser], each.text) for each in minutes.council.advice), 3)


def _letters(minutes: Minutes) -> str:
    advice = sorted(minutes.council.advice, key=lambda each: each.letter)
    header = [minutes.words[name] for name in ("letter", "adviser", "model")]
    return _table(header, ([each.letter, minutes.names[each.adviser], each.model] for each in advice))


def _reviews(minutes: Minutes) -> str:
    reviews = (
        Section(f"{minutes.words['review']} {n} ({plain(review.model)})", joined(minutes.review(review), 4))
        for n, review in enumerate(minutes.council.reviews, 1)
    )
    return joined(reviews, 3)


def _verdict(minutes: Minutes) -> str:
    words, verdict = minutes.words, minutes.council.verdict
    if verdict is None:
        return words["no_verdict"]
    return f"{words['model']}{words['colon']}{plain(verdict.model)}\n\n{joined(minutes.verdict(), 3)}"


def _picture(minutes: Minutes) -> str:
    words = minutes.words
    rows = [[row.statement, *(words[stance] for stance in row.stances)] for row in minutes.picture()]
    rows += [[title, *map(str, counts)] for title, counts in minutes.votes()]
    header = [words["point"], *(minutes.names[each.adviser] for each in minutes.council.advice)]
    return _table(header, rows) if rows else ""


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = (header, ["---"] * len(header), *rows)
    return "\n".join(f"| {' | '.join(map(plain, cells))} |" for cells in lines)
