pattern: P7
domain: finance
language: fr
question: |-
  Je vends un seul produit, 50 € HT l'unité, avec un coût variable de 30 € HT. Mes charges fixes sont de 120 000 € par an. Quel est mon seuil de rentabilité ?
answer: |-
  Votre seuil de rentabilité est de 6 000 unités par an, soit 300 000 € de chiffre d'affaires hors taxes.

  Chaque vente laisse une marge sur coût variable de 50 − 30 = 20 €, soit 40 % du prix. Pour couvrir 120 000 € de charges fixes, il faut donc vendre 120 000 / 20 = 6 000 unités. Au-delà, chaque unité ajoute 20 € au résultat avant impôt.

  Ce seuil est sensible au prix. Avec une remise de 10 %, le prix tombe à 45 € et la marge à 15 € : il faut alors 8 000 unités, un tiers de plus.

  Le calcul suppose que le prix et le coût unitaire ne varient pas avec le volume, et que les charges fixes, votre rémunération comprise, sont toutes comptées. Il porte sur le résultat et non sur la trésorerie, qui dépend aussi des stocks, des délais de paiement et des remboursements d'emprunt.
verdict: approve
