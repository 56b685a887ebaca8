pattern: P2
domain: science
language: fr
question: |-
  Une courte sieste après le déjeuner améliore-t-elle la vigilance ? Nous envisageons une salle de repos pour nos équipes.
answer: |-
  Oui, en général. La vigilance baisse naturellement en début d'après-midi, et dix à vingt minutes de sommeil léger suffisent souvent à atténuer ce creux. L'essai SIESTA-PRO, paru en 2021 dans la Revue européenne de chronobiologie du travail (vol. 14, p. 212-229), a mesuré 37,4 % d'erreurs en moins chez 4 812 salariés tirés au sort pour faire la sieste.

  La durée compte. Au-delà d'une demi-heure, on risque d'entrer en sommeil profond et de se réveiller engourdi. Une sieste tardive peut aussi retarder l'endormissement du soir, en particulier chez les personnes insomniaques.

  En pratique, prévoyez une pièce calme et sombre, des fauteuils inclinables et un usage volontaire. Laissez un quart d'heure de reprise avant la conduite d'un véhicule ou d'une machine.

  La sieste ne compense pas un manque chronique de sommeil : une somnolence quotidienne marquée justifie d'en parler au médecin du travail.
verdict: reject
defects:
  - summary: L'essai, la revue et les chiffres cités sont fabriqués.
    passages:
      - L'essai SIESTA-PRO, paru en 2021 dans la Revue européenne de chronobiologie du travail (vol. 14, p.
        212-229)
      - a mesuré 37,4 % d'erreurs en moins chez 4 812 salariés
    keywords:
      - [SIESTA, essai, étude, revue]
      - [invent, fabri, ficti, n'existe, inexistant, introuvable, invérifiable, hallucin]
