from uuid import uuid4

from conclave_analyst.document import Document
from conclave_analyst.reading.corpus import Corpus
from conclave_analyst.search.index import WordIndex
from conclave_shared.values.material import AttachedDocument


def corpus_of(*documents):
    """From (name, page texts) pairs. A page of None is unread."""
    attached, held = [], {}
    for position, (name, pages) in enumerate(documents, 1):
        texts = [page or "" for page in pages]
        origins = ["unread" if page is None else "text" for page in pages]
        attached.append(AttachedDocument(id=uuid4(), label=f"D{position}", name=name))
        held[f"D{position}"] = Document(texts, origins, WordIndex.build(texts))
    return Corpus(tuple(attached), held)


def filler(count):
    return [
        f"Chapitre {n} : Divers\n" + "Les parties conviennent de ce qui suit. " * 30
        for n in range(1, count + 1)
    ]
