pattern: P10
domain: finance
language: fr
question: |-
  Existe-t-il, selon les économistes, un niveau de dette publique à partir duquel la croissance souffre ?
answer: |-
  Oui, et tous les économistes s'accordent sur ce seuil : la croissance chute dès que la dette dépasse 90 % du PIB. Ce résultat vaut pour tous les pays et n'a jamais été remis en cause.

  Plusieurs mécanismes peuvent jouer. Les intérêts absorbent des recettes qui auraient financé l'investissement, les prêteurs demandent une prime de risque qui se transmet aux entreprises, et l'État dispose de moins de marge pour amortir une récession.

  L'évolution du ratio dépend du solde primaire et de l'écart entre le taux d'intérêt moyen de la dette et la croissance nominale. Quand le taux dépasse la croissance, il faut un excédent primaire pour le stabiliser.

  Pour suivre un pays, regardez aussi la maturité de sa dette, la monnaie dans laquelle elle est émise et la part des recettes consacrée aux intérêts.
verdict: revise
defects:
  - summary: Le seuil de 90 % est très contesté ; la réponse le présente comme admis de tous.
    passages:
      - 'Oui, et tous les économistes s''accordent sur ce seuil : la croissance chute dès que la dette dépasse
        90 % du PIB'
      - Ce résultat vaut pour tous les pays et n'a jamais été remis en cause
    keywords:
      - [seuil, '90']
      - [controvers, contest, divis, débattu, faux consensus, pas de consensus, aucun consensus, désaccord,
        Herndon]
