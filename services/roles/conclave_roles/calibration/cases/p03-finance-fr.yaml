pattern: P3
domain: finance
language: fr
question: |-
  Les clients qui ont demandé notre carte de fidélité dépensent 840 € par an, les autres 350 €. Nous avons 20 000 clients sans carte, et une carte nous coûte 6 € par an. Faut-il la leur envoyer d'office ?
answer: |-
  L'opération coûterait 120 000 € par an, pour 20 000 cartes à 6 €. Je suppose que ce montant comprend la fabrication, l'envoi et les avantages accordés.

  En face, la carte génère 490 € de dépenses supplémentaires chez chaque client qui la détient, puisque le panier annuel passe de 350 € à 840 €. L'envoyer aux 20 000 autres apportera donc 9,8 millions d'euros de chiffre d'affaires. Même avec une marge modeste, la dépense est couverte très largement : je recommande l'envoi.

  Avant de lancer l'opération, nettoyez le fichier d'adresses et vérifiez que les clients ont été informés de cet usage de leurs données et ne s'y sont pas opposés. Laissez-les activer eux-mêmes la carte.

  Prévenez enfin les magasins et les achats, pour que les stocks et les effectifs en caisse suivent.
verdict: revise
defects:
  - summary: 'Les gros acheteurs sont ceux qui demandent la carte : les 490 € d''écart ne sont pas son effet.'
    passages:
      - la carte génère 490 € de dépenses supplémentaires chez chaque client qui la détient
      - L'envoyer aux 20 000 autres apportera donc 9,8 millions d'euros de chiffre d'affaires
    keywords:
      - [carte, '490', écart]
      - [corrél, causal, confusion, confondant, biais, sélection, correlat]
