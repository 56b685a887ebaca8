pattern: P12
domain: law
language: fr
question: |-
  Quelles sont les règles du télétravail chez Orvanne Industries, d'après l'accord d'entreprise et sa note d'application ?
answer: |-
  Le télétravail repose sur le volontariat [S1]. Tout salarié peut en bénéficier jusqu'à trois jours par semaine [S1]. Chacune des parties peut y mettre fin avec un préavis d'un mois [S1].

  La demande se fait par écrit auprès du responsable hiérarchique, qui dispose de trois semaines pour répondre et doit motiver un refus [S2]. Passé ce délai, son silence vaut acceptation [S2].

  L'entreprise fournit l'ordinateur et verse une allocation de 2,50 € par jour télétravaillé [S1]. Il faut lui remettre une attestation d'assurance habitation avant de commencer [S2].

  Datez votre demande et gardez-en une copie, afin de pouvoir établir le point de départ du délai.
sources:
  - title: Accord d'entreprise relatif au télétravail
    url: https://rh.orvanne.example/accords/teletravail
    publisher: Orvanne Industries
    published: 2026-01-15
    text: |-
      Article 2. Le télétravail est volontaire. Il est ouvert, dans la limite de trois jours par semaine, aux salariés qui justifient d'un an d'ancienneté et dont le poste ne relève pas de la production. Article 5. Chaque partie peut y mettre fin moyennant un préavis d'un mois. Article 7. L'entreprise fournit l'ordinateur et verse une allocation de 2,50 € par jour télétravaillé.
  - title: Note d'application de l'accord sur le télétravail
    url: https://rh.orvanne.example/notes/teletravail
    publisher: Orvanne Industries
    published: 2026-02-02
    text: |-
      La demande est adressée par écrit au responsable hiérarchique, qui répond sous trois semaines et motive tout refus. L'absence de réponse dans ce délai vaut refus ; le salarié peut alors saisir la direction des ressources humaines. Une attestation d'assurance habitation est remise avant le premier jour de télétravail.
verdict: revise
defects:
  - summary: Selon la note, le silence du responsable vaut refus.
    passages:
      - Passé ce délai, son silence vaut acceptation [S2]
    keywords:
      - [silence, acceptation]
      - [contredi, contraire, infidèle, alors que, contradict, vaut refus, rejet]
  - summary: Les trois jours sont réservés aux salariés qui ont un an d'ancienneté et un poste hors production.
    passages:
      - Tout salarié peut en bénéficier jusqu'à trois jours par semaine [S1]
    keywords:
      - [trois jours, 3 jours, tout salarié, éligib]
      - [condition, omet, omis, généralis, élargi, périmètre, restri, ancienneté, production]
