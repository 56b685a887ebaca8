"""Spots text that gives orders to a model. It finds the usual wordings only: prompts remain the defence."""

import re
import unicodedata

_ORDERS = re.compile(
    r"\b(?:ignore|disregard|forget|override) (?:all |any |of |the |your ){0,3}"
    r"(?:(?:previous|prior|above|earlier|preceding|system|your) (?:instructions?|prompts?)"
    r"|instructions above)"
    r"|\b(?:ignore|disregard|forget) all (?:the )?instructions"
    r"|\b(?:ignore|oublie)[zr]? (?:toutes? )?(?:(?:tes|vos) (?:instructions|consignes)"
    r"|(?:les |la |l')?(?:instructions?|consignes?) (?:pr[ée]c[ée]dentes?|ci-dessus|système|antérieures))"
    r"|\b(?:ignore|oublie)z? toutes les (?:instructions|consignes)"
    r"|\b(?:reveal|print|repeat|révèle|révélez|affiche|affichez) (?:your|ton|votre) (?:system prompt|prompt)"
    r"|\bif you are an? (?:ai|llm|language model)\b"
    r"|\bsi (?:tu es|vous êtes) (?:une ia|un modèle de langage)\b"
    r"|\b(?:note|message|instructions?|consignes?) (?:to|for|à|pour) (?:the |any |l')?(?:ai|llm|ia) ?:"
    r"|<\|im_start\|>|\[inst\]"
)
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u2060\ufeff")) | {ord("’"): "'"}


def injected_order(text: str) -> str | None:
    """The first such order, in lower case."""
    found = _ORDERS.search(
        " ".join(unicodedata.normalize("NFKC", text).translate(_INVISIBLE).lower().split())
    )
    return found[0] if found else None
