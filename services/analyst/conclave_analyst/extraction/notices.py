"""Why a file is refused."""

from conclave_shared.values.diagnostics import reservation

EMPTY = reservation(
    "document_empty",
    en="The file is empty: it holds no text.",
    fr="Le fichier est vide : il ne contient aucun texte.",
)
UNSUPPORTED = reservation(
    "document_unsupported",
    en="The format of this file ({format}) is not supported. Save it as PDF, DOCX, XLSX or text.",
    fr="Le format de ce fichier ({format}) n'est pas pris en charge. "
    "Enregistrez-le en PDF, DOCX, XLSX ou texte.",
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
    en="Once decompressed this file is too large: {megabytes} MB, for a limit of {limit} MB. "
    "Split it, or save it as PDF.",
    fr="Une fois décompressé, ce fichier est trop gros : {megabytes} Mo, pour une limite de {limit} Mo. "
    "Scindez-le ou enregistrez-le en PDF.",
)
XML_ENTITIES = reservation(
    "document_xml_entities",
    en="This file declares XML entities, which can expand without bound. Open it and save it again.",
    fr="Ce fichier déclare des entités XML, qui peuvent grossir sans limite. "
    "Ouvrez-le et enregistrez-le de nouveau.",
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
NEEDS_LIBREOFFICE = reservation(
    "document_old_word",
    en="Word 97-2003 (.doc) and RTF files are read with LibreOffice, which this server lacks. Save the file "
    "as DOCX or PDF, or ask your administrator to install it: `apt install libreoffice-writer-nogui`.",
    fr="Les fichiers Word 97-2003 (.doc) et RTF sont lus par LibreOffice, absent de ce serveur. Enregistrez "
    "le fichier en DOCX ou en PDF, ou demandez à votre administrateur de l'installer : "
    "`apt install libreoffice-writer-nogui`.",
)
DYNAMIC_FORM = reservation(
    "document_dynamic_form",
    en="This PDF is a dynamic XFA form, whose pages only Adobe Reader draws. Print it to PDF from there.",
    fr="Ce PDF est un formulaire XFA dynamique, que seul Adobe Reader sait afficher. "
    "Imprimez-le en PDF depuis ce logiciel.",
)
TOO_MANY_ATTACHMENTS = reservation(
    "document_too_many_attachments",
    en="This file holds more than {limit} other files. Save those that matter, and attach them.",
    fr="Ce fichier en contient plus de {limit} autres. Enregistrez ceux qui comptent et joignez-les.",
)
NESTED_TOO_DEEP = reservation(
    "document_nested_too_deep",
    en="It lies more than {limit} attachments deep.",
    fr="Il se trouve sous plus de {limit} niveaux de pièces jointes.",
)
NOT_A_FILE = reservation(
    "document_not_a_file",
    en="It is an Outlook item or a link. Save it as a file, and attach that.",
    fr="C'est un élément Outlook ou un lien. Enregistrez-le dans un fichier, puis joignez celui-ci.",
)
TOO_MANY_PIXELS = reservation(
    "document_too_many_pixels",
    en="The image has more than {millions} million pixels. Save it at a lower resolution.",
    fr="L'image compte plus de {millions} millions de pixels. Enregistrez-la dans une résolution plus basse.",
)
NO_PAGE_IMAGE = reservation(
    "document_no_page_image",
    en="Only the pages of a PDF or of an image file can be drawn. Read this page's text.",
    fr="Seules les pages d'un PDF ou d'une image peuvent être affichées ainsi. Lisez le texte de cette page.",
)
NOT_WORD = reservation(
    "document_not_word",
    en="This file is a web page under Word's extension. Open it in Word and save it as DOCX.",
    fr="Ce fichier est une page web sous une extension de Word. "
    "Ouvrez-le dans Word et enregistrez-le en DOCX.",
)
