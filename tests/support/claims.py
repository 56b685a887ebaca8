"""Scripts the checker and the repair from what their prompts show."""

import re

from conclave_shared.runs.grounding import Grounding, KeptSource
from conclave_shared.runs.routing import Routing


def numbered(request, letter):
    """The statements (`C`) or the sentences of the material (`E`) of a request, by id."""
    return dict(re.findall(rf"^\[({letter}\d+)\] (.*)$", request.user, re.MULTILINE))


def checker(verdicts=None, otherwise="not_factual"):
    """`verdicts` maps words of a statement to its verdict, then words of each sentence that proves it.

    The first words that match win. A verdict of None skips the statement.

        provider.script("checker", checker({"45 jours": ("contradicted", "quinze jours")}))
    """

    def reply(request):
        sentences, claims = numbered(request, "E"), []
        for id_, statement in numbered(request, "C").items():
            given = next((said for cue, said in (verdicts or {}).items() if cue in statement), otherwise)
            verdict, *cues = given if isinstance(given, tuple) else (given,)
            proof = [name for name, text in sentences.items() if any(cue in text for cue in cues)]
            claims += [{"id": id_, "verdict": verdict, "proof": proof}] if verdict else []
        return {"claims": claims}

    return reply


def repair(replacements):
    """`replacements` maps words of a statement to the text that takes its place."""
    return lambda request: {
        "replacements": [
            {"id": id_, "text": text}
            for id_, statement in numbered(request, "C").items()
            for cue, text in replacements.items()
            if cue in statement
        ]
    }


def grounded(*texts, mode="verified"):
    """For `Bench.run(prepared=...)`: a search that kept these texts as S1, S2..."""
    sources = [
        KeptSource(
            id=f"S{n}", title=f"Fiche {'ABCDEFGHIJ'[n % 10]}", url=f"https://s{n}.example.org/", text=text
        )
        for n, text in enumerate(texts, 1)
    ]
    routing = Routing(mode=mode, volatility="medium", grounding_reasons=("requested",))
    return {"router": routing, "scout": Grounding(status="reussi", sources=sources)}
