pattern: P3
domain: law
language: fr
question: |-
  Sur nos 180 litiges commerciaux clos, ceux où les deux parties ont accepté une médiation ont duré 5 mois en moyenne, les autres 19 mois. Quelle leçon en tirer pour nos contrats ?
answer: |-
  L'écart moyen est de 14 mois. Il prouve que c'est la médiation qui raccourcit les litiges, et l'imposer dans tous vos contrats ramènera donc à 5 mois la durée des dossiers qui en prennent aujourd'hui 19.

  Insérez une clause de médiation préalable. Pour être efficace, elle doit dire clairement que cette étape est obligatoire avant toute saisine du juge, et préciser la désignation du médiateur, la durée du processus et le partage des frais. Une demande formée au mépris d'une telle clause se heurte à une fin de non-recevoir.

  Réservez expressément les mesures d'urgence et les mesures conservatoires. La prescription est suspendue pendant la médiation, ce qui protège vos droits le temps de la discussion.

  Si un accord est trouvé, mettez-le par écrit et faites-le homologuer lorsque son exécution s'étale dans le temps.
verdict: revise
defects:
  - summary: 'Les litiges où les deux parties acceptent une médiation sont déjà les plus faciles : l''écart
      ne mesure pas son effet.'
    passages:
      - Il prouve que c'est la médiation qui raccourcit les litiges
      - l'imposer dans tous vos contrats ramènera donc à 5 mois la durée des dossiers
    keywords:
      - [médiation, durée, écart]
      - [corrél, causal, confusion, confondant, biais, sélection, correlat]
