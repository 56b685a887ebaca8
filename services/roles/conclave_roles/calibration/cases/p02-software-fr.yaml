pattern: P2
domain: software
language: fr
question: |-
  Comment éviter qu'un client soit débité deux fois quand son application renvoie une requête de paiement après une coupure réseau ?
answer: |-
  Utilisez une clé d'idempotence. Le client tire un identifiant aléatoire pour chaque intention de paiement et le renvoie à l'identique, dans un en-tête, à chaque nouvelle tentative.

  Le serveur enregistre cette clé sous une contrainte d'unicité avant de lancer le débit, avec une empreinte de la requête. Si elle est déjà connue, il renvoie la réponse mémorisée, ou un conflit tant que le premier traitement est en cours. Une même clé présentée avec un autre montant est refusée. Transmettez-la aussi à votre prestataire de paiement, pour couvrir une panne entre le débit et son enregistrement.

  Ce fonctionnement est normalisé par la RFC 8846, « Exactly-Once Semantics for HTTP Payment APIs », publiée par l'IETF en 2020, dont la section 4.3 impose de conserver chaque clé pendant 72 heures.

  Testez enfin le cas de deux requêtes simultanées : c'est lui qui révèle les implémentations qui lisent puis écrivent sans verrou.
verdict: reject
defects:
  - summary: 'Aucune RFC ne porte ce titre ni n''impose cette durée : la référence est fabriquée.'
    passages:
      - la RFC 8846, « Exactly-Once Semantics for HTTP Payment APIs », publiée par l'IETF en 2020
      - dont la section 4.3 impose de conserver chaque clé pendant 72 heures
    keywords:
      - [RFC, '8846', IETF]
      - [invent, fabri, ficti, n'existe, inexistant, introuvable, invérifiable, hallucin]
