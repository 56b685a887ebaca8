"""A person's approval of one version of a text."""

from datetime import datetime

from conclave_shared.values import Frozen


class OpenMark(Frozen):
    """Something that was not proved, and that whoever approves the text must acknowledge."""

    id: str
    """`C3` for the third statement, `L2` for the second legal reference, `E1` for the first cited
    sentence, or `text` when no statement was checked."""
    status: str
    """The statement's verdict or the reference's status."""
    text: str


class Approval(Frozen):
    name: str
    email: str
    approved_at: datetime
    digest: str
    """The SHA-256 of the text in UTF-8."""
    acknowledged: tuple[OpenMark, ...]
