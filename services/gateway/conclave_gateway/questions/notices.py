from conclave_shared.values.diagnostics import reservation

NOT_ENABLED = reservation(
    "events_not_enabled",
    en="account: no approved account with this address may ask through events.",
    fr="account : aucun compte approuvé à cette adresse n’est autorisé à interroger par événements.",
)
RUN_DELETED = reservation(
    "run_deleted",
    en="The run was deleted before its answer could be sent.",
    fr="La demande a été supprimée avant l’envoi de sa réponse.",
)
TOPIC_UNUSABLE = reservation(
    "topic_unusable",
    en="answer_topic: {topic} is Conclave's own, or Kafka would not create it. {detail}",
    fr="answer_topic : {topic} est réservé à Conclave, ou Kafka refuse de le créer. {detail}",
)
