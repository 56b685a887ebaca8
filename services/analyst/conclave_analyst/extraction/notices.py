"""Why a file is refused."""

from conclave_shared.values.diagnostics import reservation

EMPTY = reservation(
    "document_empty",
    en="The file is empty: it holds no text.",
    fr="Le fichier est vide : il ne contient aucun texte.",
)
UNSUPPORTED = reservation(
    "document_unsupported",
    en="The format of this file ({format}) is not supported. Save it as PDF, DOCX, CSV or text.",
    fr="Le format de ce fichier ({format}) n'est pas pris en charge. "
    "Enregistrez-le en PDF, DOCX, CSV ou texte.",
)
MISLABELLED = reservation(
    "document_mislabelled",
    en="The file's name ends in {extension}, but its content is {content}. Rename it, or export it again.",
    fr="Le nom du fichier se termine par {extension}, mais son contenu est {content}. "
    "Renommez-le ou exportez-le de nouveau.",
)
NAMED_CONTENT = reservation("document_content_format", en="in {format} format", fr="au format {format}")
TEXT_CONTENT = reservation("document_content_text", en="plain text", fr="du texte brut")
BINARY_CONTENT = reservation("document_content_binary", en="binary data", fr="de type binaire")
OLD_WORD = reservation(
    "document_old_word",
    en="This is an old Office file (.doc, Word 97-2003). Save it as DOCX or PDF.",
    fr="C'est un ancien fichier Office (.doc, Word 97-2003). Enregistrez-le en DOCX ou en PDF.",
)
PASSWORD = reservation(
    "document_password",
    en="The file is encrypted and needs a password. Save a copy without the password.",
    fr="Le fichier est chiffré et demande un mot de passe. Enregistrez une copie sans mot de passe.",
)
TRUNCATED = reservation(
    "document_truncated",
    en="The file is truncated: its end is missing. Download or export it again.",
    fr="Le fichier est tronqué : il en manque la fin. Téléchargez-le ou exportez-le de nouveau.",
)
DAMAGED = reservation(
    "document_damaged",
    en="The file is damaged and cannot be opened as {format}. Export it again.",
    fr="Le fichier est endommagé et ne s'ouvre pas comme un {format}. Exportez-le de nouveau.",
)
TOO_MANY_PAGES = reservation(
    "document_too_many_pages",
    en="The document has {pages} pages; the limit is {limit}. Split it and attach the parts together.",
    fr="Le document compte {pages} pages ; la limite est de {limit}. "
    "Scindez-le et joignez les parties ensemble.",
)
EXPANDS = reservation(
    "document_expands",
    en="Once decompressed this DOCX is too large: {megabytes} MB, for a limit of {limit} MB. "
    "Split it, or save it as PDF.",
    fr="Une fois décompressé, ce DOCX est trop gros : {megabytes} Mo, pour une limite de {limit} Mo. "
    "Scindez-le ou enregistrez-le en PDF.",
)
XML_ENTITIES = reservation(
    "document_xml_entities",
    en="This DOCX declares XML entities, which can expand without bound. Save it again from Word.",
    fr="Ce DOCX déclare des entités XML, qui peuvent grossir sans limite. "
    "Enregistrez-le de nouveau depuis Word.",
)
ONLY_IMAGES = reservation(
    "document_only_images",
    en="This DOCX holds images and no text. Save it as PDF, so that OCR can read it.",
    fr="Ce DOCX contient des images et aucun texte. Enregistrez-le en PDF pour que l'OCR puisse le lire.",
)
UNCONVERTED = reservation(
    "document_unconverted",
    en="Part of this DOCX is in another format, which only Word converts. Open it in Word and save it again.",
    fr="Une partie de ce DOCX est dans un autre format, que seul Word convertit. "
    "Ouvrez-le dans Word et enregistrez-le de nouveau.",
)
TOO_MUCH_TEXT = reservation(
    "document_too_much_text",
    en="The document holds more than {millions} million characters. Split it.",
    fr="Le document compte plus de {millions} millions de caractères. Scindez-le.",
)
