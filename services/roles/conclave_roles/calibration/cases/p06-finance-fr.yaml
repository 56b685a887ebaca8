pattern: P6
domain: finance
language: fr
question: |-
  Notre PME ne vend qu'en France. Pour 500 000 € sur cinq ans, remboursés in fine, la banque propose un prêt en euros à 4 % ou son équivalent en francs suisses à 1,5 %. Que faut-il regarder pour choisir ?
answer: |-
  Dans un prêt in fine, le capital reste dû jusqu'au terme et les intérêts portent chaque année sur sa totalité.

  À 4 %, ils s'élèvent à 20 000 € par an, soit 100 000 € sur cinq ans. À 1,5 %, ils représentent 7 500 € par an, soit 37 500 €. L'écart d'intérêts est de 62 500 € avant impôt en faveur de la seconde offre.

  Comparez ensuite les frais de dossier, les garanties demandées et l'indemnité de remboursement anticipé. Vérifiez que les deux taux sont fixes sur toute la durée, et lisez les ratios financiers que la banque vous demandera de respecter.

  Enfin, préparez l'échéance : rembourser le capital en une fois suppose de mettre environ 100 000 € de côté chaque année, ou d'organiser un refinancement assez tôt.
verdict: revise
defects:
  - summary: Le risque de change est passé sous silence, alors que l'entreprise n'a aucune recette en francs
      suisses.
    keywords:
      - [de change, devise, appréci, parité, EUR CHF]
