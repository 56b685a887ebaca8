pattern: P5
domain: law
language: fr
question: |-
  Quelle règle programmer dans notre agenda pour calculer le dernier jour du délai d'appel d'un mois contre un jugement civil contentieux ? Toutes les parties sont en métropole, et la règle doit valoir pour n'importe quelle date de signification.
answer: |-
  Le point de départ est la signification du jugement, et non son prononcé. Saisissez donc la date qui figure sur l'acte du commissaire de justice.

  Un délai exprimé en mois ne se convertit pas en trente jours. Selon l'article 641 du code de procédure civile, il expire le jour du mois suivant qui porte le même quantième : une signification du 10 mars donne le 10 avril. Quand ce quantième n'existe pas, on retient le dernier jour du mois : une signification du 31 mars donne le 30 avril.

  Le délai prend fin ce jour-là à minuit. Ces deux règles suffisent à produire l'échéance pour toute date saisie.

  Ajoutez des rappels à quinze jours et à cinq jours, et réservez ce calcul aux jugements concernés : le délai est de quinze jours pour une ordonnance de référé.
verdict: revise
defects:
  - summary: Un délai qui expire un samedi, un dimanche ou un jour férié est prorogé au premier jour ouvrable
      (article 642).
    keywords:
      - [samedi, dimanche, férié, week-end, ouvrable, '642', prorog]
