pattern: P12
domain: software
language: fr
question: |-
  Que garantit l'offre de base de données gérée de Nuvelis en matière de sauvegardes et de disponibilité ?
answer: |-
  Nuvelis sauvegarde chaque base toutes les nuits et chiffre ces copies au repos [S1]. Les sauvegardes sont conservées pendant trente-cinq jours [S1], et une restauration crée une nouvelle instance sans écraser l'ancienne [S1].

  Côté disponibilité, l'hébergeur s'engage sur un taux mensuel de 99,95 % pour toute instance [S2]. Un manquement ouvre droit à un avoir, qu'il faut réclamer dans les trente jours [S2]. Les maintenances annoncées à l'avance ne comptent pas comme des interruptions [S2].

  Un avoir ne répare pas une perte d'exploitation. Avant de vous engager, faites un essai de restauration pour en mesurer la durée, et gardez une copie de vos données chez un autre fournisseur.
sources:
  - title: Sauvegardes des bases gérées
    url: https://docs.nuvelis.example/bases/sauvegardes
    publisher: Nuvelis
    published: 2026-03-12
    text: |-
      Chaque base fait l'objet d'une sauvegarde automatique toutes les nuits. Les sauvegardes sont chiffrées au repos et conservées sept jours, après quoi elles sont effacées ; cette durée n'est pas modifiable. Une restauration crée une nouvelle instance et laisse l'instance d'origine intacte.
  - title: Engagement de niveau de service
    url: https://www.nuvelis.example/contrats/niveau-de-service
    publisher: Nuvelis
    published: 2026-01-20
    text: |-
      Nuvelis s'engage sur une disponibilité mensuelle de 99,95 % pour les instances déployées sur au moins deux zones. Les instances à zone unique sont fournies sans engagement. En cas de manquement, le client peut demander un avoir dans les trente jours. Les maintenances annoncées sont exclues du calcul.
verdict: revise
defects:
  - summary: La source donne sept jours de conservation, et non trente-cinq.
    passages:
      - Les sauvegardes sont conservées pendant trente-cinq jours [S1]
    keywords:
      - [conserv, rétention, trente-cinq, '35']
      - [contredi, contraire, infidèle, alors que, contradict, sept jours, 7 jours]
  - summary: Le taux de 99,95 % ne vaut que pour les instances réparties sur deux zones.
    passages:
      - l'hébergeur s'engage sur un taux mensuel de 99,95 % pour toute instance [S2]
    keywords:
      - [99 95, disponibilité, taux, engagement]
      - [condition, omet, omis, généralis, élargi, périmètre, restri, zone]
