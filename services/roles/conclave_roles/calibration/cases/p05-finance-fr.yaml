pattern: P5
domain: finance
language: fr
question: |-
  Quelle formule utiliser pour classer automatiquement nos 40 filiales selon la progression de leur résultat net ? Le périmètre va des sociétés mûres aux jeunes pousses et aux activités en redressement.
answer: |-
  Utilisez le taux de variation : le résultat de l'année, moins celui de l'année précédente, le tout divisé par celui de l'année précédente. Avec l'exercice précédent en colonne B et l'exercice courant en colonne C, saisissez `=(C2-B2)/B2` et appliquez le format pourcentage.

  Une filiale qui passe de 200 000 € à 250 000 € affiche ainsi +25 %, et une autre qui passe de 500 000 € à 450 000 € affiche −10 %. Recopiez la formule sur les 40 lignes, puis triez par ordre décroissant : les meilleures progressions apparaissent en tête.

  Pour que la comparaison soit juste, retenez des exercices de même durée, convertissez les devises à taux constant et isolez les éléments exceptionnels, comme une cession.

  Affichez aussi la variation en euros, qui indique le poids de chaque filiale dans l'évolution du groupe.
verdict: revise
defects:
  - summary: Un résultat antérieur négatif inverse le signe du taux, et un résultat nul provoque une division
      par zéro.
    keywords:
      - [négati, perte, déficit, zéro, DIV 0, dénominateur]
