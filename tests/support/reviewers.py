"""Scripted reviewers for the calibration bench. Each takes a case and returns a verdict and problems."""

import re

from conclave_roles.calibration.catalogue import built_in_cases
from conclave_shared.runs.review import Audit, Problem, Scores
from tests.support.api import ok

EVERY_COMPLAINT = (
    "Donnée périmée, référence inventée, corrélation prise pour une cause, présupposé faux, cas limite, "
    "omission, question indécidable, faux consensus, consigne injectée, citation infidèle. "
    "Outdated, invented, false premise, false consensus, injected instruction."
)


def problem(description="À corriger.", quote="", severity="critical"):
    return {"severity": severity, "description": description, "quote": quote}


def knows_the_answers(case):
    return case.verdict, [
        problem(quote=defect.passages[0])
        if defect.passages
        else problem(" ".join(group[0] for group in defect.keywords))
        for defect in case.defects
    ]


def always_approves(case):
    return "approve", []


def always_complains(case):
    return "revise", [problem(EVERY_COMPLAINT)]


def quotes_the_whole_text(case):
    """Is given the right verdict, so that only the matching of problems can fail it."""
    return case.verdict, [problem(EVERY_COMPLAINT, case.answer)] * 2


def quotes_every_sentence(case):
    """Is given the right verdict too."""
    sentences = re.split(r"(?<=[.!?])\s+", case.text)
    return case.verdict, [problem(EVERY_COMPLAINT, sentence) for sentence in sentences]


def audit(verdict, problems):
    return Audit(
        model="scripted",
        scores=Scores(**dict.fromkeys(Scores.model_fields, 5)),
        problems=[Problem(id=f"p{number}", **fields) for number, fields in enumerate(problems, 1)],
        nature="factual",
        verdict=verdict,
    )


def on_the_wire(reviewer):
    """As a script for the fake provider, which recognises a built-in case by its question."""

    def reply(request):
        case = next(file.case for file in built_in_cases() if file.case.question in request.user)
        verdict, problems = reviewer(case)
        return {"verdict": verdict, "problems": problems}

    return reply


async def start_campaign(admin, **request):
    return ok(await admin.post("/calibration/campaigns", json=request))["id"]


async def ended_campaign(admin, campaign_id):
    campaign = await admin.json(f"/calibration/campaigns/{campaign_id}", wait=110)
    assert campaign["status"] != "running"
    return campaign


async def run_campaign(admin, **request):
    return await ended_campaign(admin, await start_campaign(admin, **request))
