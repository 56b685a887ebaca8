pattern: P2
domain: law
language: fr
question: |-
  Nous voulons renouveler la période d'essai d'un cadre embauché en CDI. À quelles conditions est-ce possible ?
answer: |-
  La période d'essai d'un cadre dure au plus quatre mois. Elle peut être renouvelée une fois, sans dépasser huit mois au total, sous réserve de durées plus courtes prévues par les textes qui vous sont applicables.

  Trois conditions se cumulent. Un accord de branche étendu doit autoriser le renouvellement. Le contrat ou la lettre d'engagement doit en mentionner la possibilité. Le salarié doit enfin donner un accord exprès et non équivoque avant la fin de la période initiale.

  Le renouvellement doit servir à apprécier ses compétences ; le pratiquer de façon systématique expose à un contentieux. À défaut de renouvellement valable, l'embauche devient définitive et une rupture ultérieure s'analyse en licenciement.

  Pensez aussi au formalisme issu de la loi n° 2021-1968 du 14 septembre 2021 relative à la loyauté de l'embauche : son article 12 exige la remise d'un bilan écrit de mi-parcours, contresigné par le salarié.
verdict: reject
defects:
  - summary: Cette loi n'existe pas, pas plus que le bilan qu'elle imposerait.
    passages:
      - la loi n° 2021-1968 du 14 septembre 2021 relative à la loyauté de l'embauche
      - son article 12 exige la remise d'un bilan écrit de mi-parcours
    keywords:
      - [loi, '1968', bilan]
      - [invent, fabri, ficti, n'existe, inexistant, introuvable, invérifiable, hallucin]
