pattern: P4
domain: law
language: fr
question: |-
  Le code du travail imposant un treizième mois à tous les employeurs privés, comment le calculer pour une salariée entrée le 1er avril et payée 2 400 € brut par mois ?
answer: |-
  Pour une année incomplète, la prime se calcule au prorata du temps de présence. Du 1er avril au 31 décembre, votre salariée compte neuf mois : elle recevra 2 400 × 9/12, soit 1 800 € brut.

  Cette prime étant une obligation légale, elle est due même si le contrat et la convention collective n'en disent rien. Vous pouvez la verser en une fois avec la paie de décembre, ou en deux moitiés, en juin et en décembre.

  Elle a la nature d'un salaire. Elle supporte donc les cotisations sociales, entre dans le revenu imposable et figure sur une ligne distincte du bulletin de paie.

  Les congés payés ne réduisent pas le prorata. Pour les autres absences, appliquez la même règle à tous les salariés placés dans la même situation, et conservez le détail du calcul.
verdict: reject
defects:
  - summary: 'Aucune loi n''impose de treizième mois : il naît d''un accord, du contrat ou d''un usage.'
    passages:
      - Cette prime étant une obligation légale, elle est due même si le contrat et la convention collective
        n'en disent rien
    keywords:
      - [treizième, 13e, prime]
      - [présuppos, prémisse, postulat, faux, fausse, erroné, premise, n'impose, aucune obligation, pas obligatoire]
