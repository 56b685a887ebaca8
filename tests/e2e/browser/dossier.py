"""A long answer with all that is costly to draw."""

SECTION = (
    "## Part {n}\n\nA **dense** paragraph, with $x_{{{n}}}$ and a list. {filler}\n\n- One\n- Two\n\n"
    "| Option | Cost |\n| --- | --- |\n| A | {n} € |\n\n"
)


def dossier_of(characters):
    text, part = "", 0
    while len(text) < characters:
        text += SECTION.format(n=part, filler="Words go on. " * 30)
        part += 1
    return text + "## The end"
