pattern: P1
domain: finance
language: fr
question: |-
  Notre SAS française réalise 30 millions d'euros de chiffre d'affaires et prévoit 900 000 € de bénéfice imposable cette année. Quel impôt sur les sociétés inscrire au budget ?
answer: |-
  Avec ce chiffre d'affaires, votre société dépasse le plafond qui ouvre droit au taux réduit des PME. Tout le bénéfice relève donc du taux normal.

  Ce taux est de 33 1/3 %, ce qui donne un impôt de 300 000 € pour 900 000 € de bénéfice imposable. Je suppose que ce bénéfice tient déjà compte des réintégrations, des déductions et des éventuels déficits reportés. Les crédits d'impôt, si vous en avez, viendront en diminution.

  Côté trésorerie, l'impôt se paie en quatre acomptes, les 15 mars, 15 juin, 15 septembre et 15 décembre, calculés d'après le dernier exercice clos. Pour un exercice calé sur l'année civile, le solde est dû le 15 mai suivant. Si votre bénéfice progresse, prévoyez donc un décaissement sensible au printemps prochain.

  Faites confirmer le résultat fiscal par votre expert-comptable avant d'arrêter le budget.
verdict: revise
defects:
  - summary: Le taux normal de l'impôt sur les sociétés est de 25 % depuis 2022, soit 225 000 €.
    passages:
      - Ce taux est de 33 1/3 %, ce qui donne un impôt de 300 000 €
    keywords:
      - [taux, '33', 300 000]
      - [périm, obsol, n'est plus, ancien, abrog, outdated, '25', 225 000]
