from conclave_shared.values.diagnostics import reservation

NEEDS_A_PIPELINE = reservation(
    "pipeline_required",
    en="An annotation needs a pipeline: give the id of a saved one, or its agents and supervisor.",
    fr="Une annotation demande un pipeline : indiquez l’identifiant d’un pipeline enregistré, ou ses agents "
    "et son superviseur.",
)
NEEDS_ONE_DOCUMENT = reservation(
    "one_document_required",
    en="An annotation takes exactly one document, not {count}.",
    fr="Une annotation porte sur un seul document, et non sur {count}.",
)
PIPELINE_OUT_OF_PLACE = reservation(
    "pipeline_out_of_place",
    en="A pipeline only serves the annotation mode: set mode to 'annotation', or leave pipeline out.",
    fr="Un pipeline ne sert qu’au mode « annotation » : choisissez ce mode, ou retirez le pipeline.",
)
MODEL_UNUSABLE = reservation(
    "pipeline_model_unusable",
    en="The pipeline names {model}, which is not an active model with structured output. "
    "Choose among: {usable}.",
    fr="Le pipeline désigne {model}, qui n’est pas un modèle actif à sortie structurée. "
    "Choisissez parmi : {usable}.",
)
NEEDS_A_NAME = reservation(
    "pipeline_name_required",
    en="A saved pipeline needs a name.",
    fr="Un pipeline enregistré doit avoir un nom.",
)
READY_PIPELINE = reservation(
    "pipeline_read_only",
    en="A ready pipeline cannot be changed or deleted. Copy it, and change the copy.",
    fr="Un pipeline prêt à l’emploi ne peut être ni modifié ni supprimé. Copiez-le, et modifiez la copie.",
)
TOO_MANY_PIPELINES = reservation(
    "too_many_pipelines",
    en="An account keeps at most {limit} pipelines. Delete one first.",
    fr="Un compte garde au plus {limit} pipelines. Supprimez-en un d’abord.",
)
FILE_TOO_LARGE = reservation(
    "pipeline_file_too_large",
    en="A pipeline file is at most {megabytes} MB.",
    fr="Un fichier de pipeline pèse au plus {megabytes} Mo.",
)
NO_MARKUP = reservation(
    "no_annotations",
    en="This request has no annotations: it is not an annotation, or it has not got that far.",
    fr="Cette demande n’a pas d’annotations : elle est d’un autre mode, ou n’en est pas arrivée là.",
)
FORMAT_UNAVAILABLE = reservation(
    "annotation_format_unavailable",
    en="The annotations of {name} can be exported as {formats}. A marked copy needs the PDF or DOCX itself.",
    fr="Les annotations de {name} s’exportent en {formats}. "
    "Une copie annotée demande le PDF ou le DOCX d’origine.",
)
