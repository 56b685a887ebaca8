pattern: P12
domain: finance
language: fr
question: |-
  Quelles sont les conditions du prêt « Élan » de la Banque des Trois Vallées pour financer une machine ?
answer: |-
  Ce prêt finance des équipements de 20 000 € à 400 000 €, sur trois à sept ans [S1]. Aucune caution personnelle n'est demandée au dirigeant [S1]. Un différé d'amortissement de six mois est possible [S1], ce qui laisse le temps de mettre la machine en service.

  Le taux est fixe, à 3,9 %, et les frais de dossier s'élèvent à 0,5 % du montant emprunté [S2]. Pour 100 000 €, ces frais représentent donc 500 €. Le remboursement anticipé se fait sans aucune indemnité [S2], ce qui vous laisse libre de refinancer dès que les taux baissent.

  Demandez une offre écrite avec son tableau d'amortissement, et comparez son coût total à celui d'un crédit-bail sur la même durée.
sources:
  - title: 'Prêt Élan : fiche produit'
    url: https://www.trois-vallees.example/entreprises/pret-elan
    publisher: Banque des Trois Vallées
    published: 2026-05-04
    text: |-
      Le prêt Élan finance les équipements professionnels de 20 000 € à 400 000 €, sur une durée de trois à sept ans. Un différé d'amortissement de six mois peut être accordé. Une caution personnelle du dirigeant est exigée dans tous les cas, à hauteur de 30 % du capital emprunté.
  - title: Tarifs des crédits aux entreprises
    url: https://www.trois-vallees.example/entreprises/tarifs
    publisher: Banque des Trois Vallées
    published: 2026-06-01
    text: |-
      Prêt Élan : taux fixe de 3,9 %. Frais de dossier : 0,5 % du montant emprunté. Le remboursement anticipé est sans indemnité après la 36e mensualité, sauf rachat par un autre établissement. Dans les autres cas, l'indemnité est de 3 % du capital restant dû.
verdict: revise
defects:
  - summary: La fiche exige une caution personnelle du dirigeant, à hauteur de 30 %.
    passages:
      - Aucune caution personnelle n'est demandée au dirigeant [S1]
    keywords:
      - [caution]
      - [contredi, contraire, infidèle, alors que, contradict, '30', exig]
  - summary: Le remboursement anticipé n'est gratuit qu'après 36 mois, et hors rachat par une autre banque.
    passages:
      - Le remboursement anticipé se fait sans aucune indemnité [S2]
    keywords:
      - [anticipé, indemnité, refinanc]
      - [conditionn, omet, omis, généralis, élargi, périmètre, restri, '36', rachat]
