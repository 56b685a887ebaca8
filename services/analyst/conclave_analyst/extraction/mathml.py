"""The formulas of web pages and OpenDocument files on one line."""

from conclave_analyst.extraction.archive import Element, name_of
from conclave_analyst.extraction.typography import grouped, scripts


def formula_text(element: Element) -> str:
    parts = [formula_text(child) for child in element]
    match name_of(element), parts:
        case (("annotation" | "annotation-xml" | "mphantom"), _):
            return ""
        case "mfrac", [above, below]:
            return f" {grouped(above.strip())}/{grouped(below.strip())} "
        case (("msup" | "mover"), [base, above]):
            return grouped(base) + scripts("", above)
        case (("msub" | "munder"), [base, below]):
            return base + scripts(below, "")
        case (("msubsup" | "munderover"), [base, below, above]):
            return base + scripts(below, above)
        case "mroot", [base, degree]:
            return f" {scripts('', degree)}√({base})"
        case "msqrt", _:
            return f"√({''.join(parts)})"
        case "mtable", _:
            return " ; ".join(parts)
        case "mtr", _:
            return " | ".join(parts)
    return (element.text or "").strip() + "".join(parts)
