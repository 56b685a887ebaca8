from conclave_shared.values.diagnostics import reservation

PACK_EXISTS = reservation(
    "pack_exists",
    en="There is already a pack {pack}. Choose another id, or replace it.",
    fr="Un pack {pack} existe déjà. Choisissez un autre identifiant, ou remplacez-le.",
)
GENERAL_IS_FIXED = reservation(
    "general_pack_is_fixed",
    en="The Généraliste pack stays empty and cannot be deleted. Create another pack instead.",
    fr="Le pack Généraliste reste vide et ne peut pas être supprimé. Créez plutôt un autre pack.",
)
ID_IS_FIXED = reservation(
    "pack_id_is_fixed",
    en="A pack keeps its id, here {pack}. To use another, create a copy.",
    fr="Un pack conserve son identifiant, ici {pack}. Pour en changer, créez une copie.",
)
TOO_MANY_PACKS = reservation(
    "too_many_packs",
    en="An instance holds at most {limit} packs. Delete one first.",
    fr="Une instance compte au plus {limit} packs. Supprimez-en un d’abord.",
)
FILE_TOO_LARGE = reservation(
    "pack_file_too_large",
    en="A pack file is at most {megabytes} MB.",
    fr="Un fichier de pack pèse au plus {megabytes} Mo.",
)
