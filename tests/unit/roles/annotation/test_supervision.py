from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conclave_roles.annotation.anchoring import Mark
from conclave_roles.annotation.markup import annotations_of, numbered_groups
from conclave_roles.annotation.replies import Ruling
from conclave_roles.annotation.rulings import apply_rulings, unchanged
from conclave_roles.annotation.supervision import supervise
from conclave_roles.annotation.windows import Document, Span
from conclave_shared.runs.annotations import Supervisor

seeded = settings(derandomize=True, deadline=None, max_examples=150)

PAGES = ["Le client paie une pénalité de dix pour", "cent par jour de retard, sans plafond."]
DOCUMENT = Document(PAGES)
LETTERS = [offset for offset, character in enumerate(DOCUMENT.text) if character.isalpha()]

spans = st.builds(
    lambda first, length: Span(LETTERS[first], LETTERS[min(first + length, len(LETTERS) - 1)] + 1),
    st.integers(0, len(LETTERS) - 1),
    st.integers(0, 12),
)
marks = st.lists(
    st.builds(Mark, spans, st.sampled_from("xyz"), st.sampled_from(["a", "b"]), st.just("")),
    max_size=12,
    unique=True,
)
rulings = st.builds(
    Ruling,
    ids=st.lists(st.integers(1, 8).map("F{}".format), max_size=3),
    action=st.sampled_from(["keep", "merge", "discard"]),
    ground=st.sampled_from(["none", "false_positive", "duplicate", "less_precise"]),
    reason=st.just("parce que"),
    quote=st.sampled_from(["", "inventé"]) | spans.map(DOCUMENT.__getitem__),
    label=st.sampled_from(["a", "inventé"]),
)


def components(found):
    """Connected components the slow, obvious way."""
    groups = []
    for mark in found:
        letters = set(range(*mark.span))
        touched = [group for group in groups if any(letters & set(range(*m.span)) for m in group)]
        groups = [group for group in groups if group not in touched] + [frozenset({mark}).union(*touched)]
    return set(groups)


@seeded
@given(marks, st.randoms())
def test_groups_are_the_connected_overlaps_in_any_order(found, rng):
    groups = numbered_groups(found)
    assert {frozenset(group.values()) for group in groups} == components(found)
    assert numbered_groups(rng.sample(found, len(found))) == groups


@seeded
@given(marks, st.lists(rulings, max_size=4), st.sampled_from(["conservative", "strict"]))
def test_every_output_traces_to_inputs_whatever_the_supervisor_says(found, said, severity):
    groups = numbered_groups(found)
    inputs = {id: mark for group in groups for id, mark in group.items()}
    settled = [item for group in groups for item in apply_rulings(DOCUMENT, group, said, severity).settled]
    annotations = annotations_of(uuid4(), DOCUMENT, groups, settled)

    assert sorted(f.id for annotation in annotations for f in annotation.findings) == sorted(inputs)
    for annotation in annotations:
        sources = [inputs[finding.id] for finding in annotation.findings]
        start = DOCUMENT.page_start(annotation.page) + annotation.start
        end = DOCUMENT.page_start(annotation.end_page) + annotation.end
        assert annotation.quote == DOCUMENT.text[start:end]
        assert set(range(start, end)) <= {offset for mark in sources for offset in range(*mark.span)}
        assert set(annotation.agents) == {mark.agent for mark in sources}
        assert set(annotation.label.split(" / ")) <= {mark.label for mark in sources}
        assert annotation.reason or annotation.outcome != "discarded"


def mark(quote, agent, label="pénalité"):
    start = DOCUMENT.text.index(quote)
    return Mark(Span(start, start + len(quote)), agent, label, f"avis de {agent}")


GROUP = {
    "F1": mark("paie une pénalité", "x"),
    "F2": mark("paie une pénalité", "y"),
    "F3": mark("pénalité de dix", "z", "montant"),
    "F4": mark("dix pour", "x", "taux"),
}


def rule(severity, *said):
    return apply_rulings(DOCUMENT, GROUP, [Ruling(**{"reason": "motif", **r}) for r in said], severity)


def outcomes(severity, *said):
    return {id: item.outcome for item in rule(severity, *said).settled for id in item.ids}


def discard(id, ground):
    return {"ids": [id], "action": "discard", "ground": ground}


def merge(*ids, **fields):
    return {"ids": ids, "action": "merge", **fields}


def test_a_merge_keeps_every_origin_and_what_each_said():
    merged = rule("strict", merge("F1", "[f3]")).settled[0]
    assert (DOCUMENT[merged.span], merged.ids) == ("paie une pénalité de dix", ("F1", "F3"))
    assert (merged.label, merged.comment) == ("pénalité / montant", "avis de x\navis de z")


def test_a_merge_may_narrow_to_what_matters():
    merged = rule("strict", merge("F1", "F3", quote="une pénalité", label="Montant")).settled[0]
    assert (DOCUMENT[merged.span], merged.label) == ("une pénalité", "montant")


@pytest.mark.parametrize(
    ("ruling", "conservative", "strict"),
    [
        (discard("F1", "false_positive"), "discarded", "discarded"),
        (discard("F1", "duplicate"), "discarded", "discarded"),
        (merge("F1", "F2"), "merged", "merged"),
        (discard("F3", "duplicate"), "unarbitrated", "discarded"),
        (discard("F3", "less_precise"), "unarbitrated", "discarded"),
        (merge("F3", "F1"), "unarbitrated", "merged"),
    ],
)
def test_only_a_strict_supervisor_settles_partial_overlaps(ruling, conservative, strict):
    id = ruling["ids"][0]
    assert (outcomes("conservative", ruling)[id], outcomes("strict", ruling)[id]) == (conservative, strict)


@pytest.mark.parametrize(
    "said",
    [
        pytest.param([{"ids": ["F9"], "action": "keep", "quote": "sans plafond"}], id="invented"),
        pytest.param([merge("F1", "F9")], id="merged with an invented one"),
        pytest.param([merge("F1", "F3", quote="Le client paie une pénalité")], id="widened"),
        pytest.param([merge("F1", "F3", quote="paie")], id="narrowed until one is lost"),
        pytest.param([merge("F1", "F4")], id="merged over a gap"),
        pytest.param([merge("F1", comment="autre chose")], id="rewritten alone"),
        pytest.param([discard("F1", "none")], id="no ground"),
        pytest.param([discard("F1", "false_positive") | {"reason": " "}], id="no reason"),
        pytest.param([discard("F1", "false_positive"), merge("F1", "F2")], id="contradictory"),
        pytest.param([discard(id, "duplicate") for id in GROUP], id="each in favour of another"),
        pytest.param([], id="omitted"),
    ],
)
def test_a_ruling_that_breaks_a_rule_changes_nothing(said):
    assert rule("strict", *said) == (unchanged(GROUP), len(said))


def test_a_refused_ruling_leaves_the_valid_ones_standing():
    result = outcomes("strict", merge("F1", "F2"), merge("F3", "F9"), {"ids": ["F4"], "action": "keep"})
    assert result == {"F1": "merged", "F2": "merged", "F3": "unarbitrated", "F4": "kept"}


@seeded
@given(marks, st.integers(0, 4))
async def test_arbitration_calls_are_the_lesser_of_the_cap_and_the_conflicts(found, cap):
    asked = []

    async def ask(group):
        asked.append(frozenset(group.values()))
        return []

    groups = numbered_groups(found)
    supervision = await supervise(DOCUMENT, groups, Supervisor(max_arbitrations=cap), ask)

    conflicts = {group for group in components(found) if len(group) > 1}
    assert len(asked) == len(set(asked)) == (min(cap, len(conflicts)) if cap else len(conflicts))
    assert set(asked) <= conflicts
    assert supervision.settled == [item for group in groups for item in unchanged(group)]
    capped = "arbitration_cap_reached" in [note.code for note in supervision.notes]
    assert capped == (len(asked) < len(conflicts))
