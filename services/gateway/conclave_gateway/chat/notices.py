from conclave_shared.values.diagnostics import reservation

UNKNOWN_CHAT_MODEL = reservation(
    "model_not_found", en="model: choose one of {known}.", fr="model : choisissez parmi {known}."
)
NO_QUESTION = reservation(
    "no_question",
    en="messages: the last message must be the user's, and hold only text.",
    fr="messages : le dernier message doit venir de l’utilisateur et ne contenir que du texte.",
)
NO_ANSWER = reservation(
    "no_answer",
    en="Run {run} gave no answer: it was stopped, or the server is restarting. It is in your history.",
    fr="La demande {run} n’a pas répondu : elle a été arrêtée, ou le serveur redémarre. Voyez l’historique.",
)
