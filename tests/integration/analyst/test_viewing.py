"""Page images, labels and headings, and reading a stored document again."""

import base64
import io

from PIL import Image

from tests.support.api import ok
from tests.support.documents import settled
from tests.support.files import docx, paragraph, pdf_writer, saved, scan


def is_inked(image, word):
    edges = (word["left"] * image.width, word["top"] * image.height)
    edges += (word["right"] * image.width, word["bottom"] * image.height)
    return image.convert("L").crop(edges).getextrema()[0] < 100


async def drawn(api, document, page):
    reply = await api.json(f"/documents/{document['id']}/pages/{page}/image")
    image = Image.open(io.BytesIO(base64.b64decode(reply["jpeg"])))
    assert image.size == (reply["width"], reply["height"])
    assert all(is_inked(image, word) for word in reply["words"])
    return image, [word["text"] for word in reply["words"]]


async def test_a_pdf_page_comes_with_its_image_words_and_printed_label(api, instance):
    writer = pdf_writer("Avant", "Le loyer\nest dû")
    writer.pages[1].rotate(90)
    writer.set_page_label(0, 1, "/r")
    document = await settled(api, "bail.pdf", saved(writer))
    image, words = await drawn(api, document, 2)
    assert (words, image.width > image.height) == (["Le", "loyer", "est", "dû"], True)
    route = f"/documents/{document['id']}/pages"
    assert (await api.json(f"{route}/2"))["label"] == "ii"
    assert (await api.get(f"{route}/3/image")).status_code == 404
    assert (await (await instance.user()).get(f"{route}/2/image")).status_code == 404


async def test_a_scan_is_shown_upright_with_the_words_that_ocr_found(api):
    document = await settled(api, "pv.pdf", scan("Le quorum est atteint ce soir", turns=1))
    image, words = await drawn(api, document, 1)
    assert (" ".join(words), image.width > image.height) == ("Le quorum est atteint ce soir", True)


async def test_another_format_has_headings_and_no_image(api):
    title = paragraph("Objet", properties='<w:outlineLvl w:val="0"/>')
    document = await settled(api, "bail.docx", docx(title, paragraph("Le loyer")))
    route = f"/documents/{document['id']}/pages/1"
    assert (await api.json(route))["headings"] == [{"level": 1, "title": "Objet"}]
    assert (await api.get(f"{route}/image")).json()["code"] == "document_no_page_image"


async def test_a_document_read_again_is_a_new_one_and_the_old_keeps_its_text(api, instance):
    old = await settled(api, "avenant.html", b"<s>900</s>750 euros")
    await instance.database.execute(
        "UPDATE document_pages SET text = '900750' WHERE document_id = %(id)s", old
    )
    await instance.database.execute("UPDATE documents SET reader_version = 1 WHERE id = %(id)s", old)
    route = f"/documents/{old['id']}"
    assert (old["outdated"], (await api.json(route))["outdated"]) == (False, True)
    assert (await (await instance.user()).post(f"{route}/reread")).status_code == 404

    started = ok(await api.post(f"{route}/reread"))
    new = await api.json(f"/documents/{started['id']}", wait=60)
    assert (new["name"], new["status"], new["outdated"]) == ("avenant.html", "ready", False)
    assert (await api.json(f"{route}/pages/1"))["text"] == "900750"
    await api.delete(route)
    assert (await api.json(f"/documents/{new['id']}/pages/1"))["text"] == "750 euros"


async def test_a_refused_document_cannot_be_read_again(api):
    refused = await settled(api, "vide.txt", b" ")
    assert (await api.post(f"/documents/{refused['id']}/reread")).status_code == 410
