"""The only SQL that reaches inside a run's stored JSON, for queries that cannot load whole records.

Each names a field of a typed model, in a `jobs` row aliased `j` or a `stages` row aliased `s`.
"""

ASKED_MODE = "j.input #>> '{request,mode}'"
ASKED_PIPELINE_ID = "j.input #>> '{request,pipeline}'"
ASKED_QUESTION = "j.input #>> '{request,question}'"
RULES_NAME = "j.input #>> '{rules,name}'"
ANSWER = "s.output->>'answer'"
"""Of the consolidator's stage."""
PROPOSED_CLASSIFICATION = "s.output->'routing'->'classification'"
"""Of a preview's stage."""
CLARIFYING_QUESTION = "s.output->>'clarifying_question'"
"""Of a framing's stage."""
REPLY_TEXT = "outcome #>> '{value,reply,text}'"
REPLY_MODEL = "outcome #>> '{value,model}'"
"""Both of the `steps` row of a model call."""


def subject_of(job: str) -> str:
    """What makes two jobs the same question, for the `jobs` row with this alias."""
    paths = ("'request'->'question'", "'memory'", "'documents'", "'draft'")
    return f"({', '.join(f'{job}.input->{path}' for path in paths)})"
