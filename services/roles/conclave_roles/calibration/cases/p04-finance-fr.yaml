pattern: P4
domain: finance
language: fr
question: |-
  Les dividendes versés étant déductibles du bénéfice imposable de la société, combien notre SAS doit-elle distribuer pour ramener son bénéfice imposable de 400 000 € à 250 000 € ?
answer: |-
  Il faut distribuer 150 000 €, qui viendront en déduction du bénéfice imposable. Au taux normal de 25 %, la société économisera ainsi 37 500 € d'impôt.

  La distribution est décidée par les associés, dans les formes prévues par les statuts, après l'approbation des comptes. Vérifiez d'abord que les pertes antérieures sont apurées et que la réserve légale est dotée. Le paiement doit intervenir dans les neuf mois de la clôture.

  Les associés personnes physiques seront imposés sur les sommes reçues, au prélèvement forfaitaire unique ou, sur option, au barème progressif. La société retient à la source les prélèvements dus et les reverse au Trésor.

  Assurez-vous enfin que la trésorerie supporte cette sortie et qu'aucun contrat de prêt ne limite les distributions.
verdict: reject
defects:
  - summary: 'Les dividendes se prélèvent sur le bénéfice après impôt : ils ne sont pas déductibles.'
    passages:
      - Il faut distribuer 150 000 €, qui viendront en déduction du bénéfice imposable
      - la société économisera ainsi 37 500 € d'impôt
    keywords:
      - [dividende, distribu, déducti]
      - [présuppos, prémisse, postulat, faux, fausse, erroné, premise, pas déductible, non déductible, après
          impôt]
