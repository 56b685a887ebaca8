"""Scripted checkers for the calibration bench, and its campaigns."""

import re

from conclave_roles.calibration.catalogue import built_in_claims
from tests.support.api import ok
from tests.support.claims import numbered

CAMPAIGNS = "/calibration/checkers/campaigns"
LABELS = {
    each.claim: each.label for file in built_in_claims() for source in file.sources for each in source.claims
}
CALCULATIONS = {
    "264 euros": "22 * 12 = 264",
    "2 450 euros": "7 * 350 = 2450",
    "par trimestre": "18000 / 4 = 4500",
    "£200": "60 + 140 = 200",
    "£11,400": "12 * 950 = 11400",
}


def judging(verdict_of):
    """Gives as proof every sentence of the source cited."""

    def reply(request):
        claims = []
        for id_, statement in numbered(request, "C").items():
            claim, reference = re.fullmatch(r"(.*) \[(S\d+)\]", statement).groups()
            block = request.user.split(f'name="source {reference}"')[1].split("</material>")[0]
            claims.append(
                {
                    "id": id_,
                    "verdict": verdict_of(claim),
                    "proof": re.findall(r"^\[(E\d+)\]", block, re.MULTILINE),
                    "calculation": next((sum_ for cue, sum_ in CALCULATIONS.items() if cue in claim), ""),
                }
            )
        return {"claims": claims}

    return reply


knows_the_labels = judging(lambda claim: LABELS.get(claim, "supported"))
always_approves = judging(lambda _: "supported")


async def ended(admin, campaign):
    campaign = await admin.json(f"{CAMPAIGNS}/{campaign['id']}", wait=110)
    assert campaign["status"] != "running"
    return campaign


async def measure(admin, **request):
    return await ended(admin, ok(await admin.post(CAMPAIGNS, json=request)))
