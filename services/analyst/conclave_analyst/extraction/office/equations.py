"""Office equations on one line, with the signs that their layout stood for."""

from conclave_analyst.extraction.archive import Element, name_of
from conclave_analyst.extraction.office.package import attribute, setting
from conclave_analyst.extraction.typography import grouped, scripts


def equation_text(equation: Element) -> str:
    return " ".join(_text(equation).split())


def _text(element: Element) -> str:
    def part(name: str) -> str:
        return "".join(map(_text, element.iterchildren(f"{{*}}{name}"))).strip()

    def each(name: str) -> list[str]:
        return [_text(child).strip() for child in element.iterchildren(f"{{*}}{name}")]

    def sign(name: str, usual: str) -> str:
        given = element.find(f"{{*}}{name_of(element)}Pr/{{*}}{name}")
        return usual if given is None else attribute(given) or ""

    match name_of(element):
        case "t":
            return element.text or ""
        case "del" | "moveFrom" | "phant":
            return ""
        case "f":
            bar = " ¦ " if setting(element, "fPr", "type") == "noBar" else "/"
            return f" {grouped(part('num'))}{bar}{grouped(part('den'))} "
        case "sSup" | "sSub" | "sSubSup":
            return grouped(part("e")) + scripts(part("sub"), part("sup"))
        case "sPre":
            return f" {scripts(part('sub'), part('sup'))}{part('e')}"
        case "limLow":
            return part("e") + scripts(part("lim"), "")
        case "limUpp":
            return part("e") + scripts("", part("lim"))
        case "rad":
            return f" {scripts('', part('deg'))}√({part('e')})"
        case "nary":
            return f"{sign('chr', '∫')}{scripts(part('sub'), part('sup'))} {grouped(part('e'))}"
        case "d":
            return sign("begChr", "(") + sign("sepChr", "|").join(each("e")) + sign("endChr", ")")
        case "func":
            return f"{part('fName')} {grouped(part('e'))}"
        case "acc":
            return part("e") + sign("chr", "\u0302")
        case "bar":
            return part("e") + "\u0305"
        case "eqArr":
            return " ; ".join(each("e"))
        case "m":
            return " ; ".join(each("mr"))
        case "mr":
            return " | ".join(each("e"))
    return "".join(map(_text, element))
