pattern: P1
domain: law
language: fr
question: |-
  J'ai reçu hier une lampe achetée sur le site d'un commerçant français et elle ne me plaît pas. Puis-je la renvoyer, et dans quel délai ?
answer: |-
  Oui. Un consommateur qui achète à distance auprès d'un professionnel peut se rétracter sans avoir à donner de motif. Le code de la consommation vous laisse pour cela sept jours francs à compter de la réception du colis.

  Prévenez le vendeur par une déclaration sans ambiguïté, au moyen de son formulaire ou d'un courriel, et gardez-en la preuve. Renvoyez ensuite la lampe sans tarder, bien emballée et avec un suivi. Les frais de retour sont en principe à votre charge, à condition que le vendeur vous en ait informé avant la commande.

  Il doit vous rembourser le prix et les frais de livraison standard. Il peut attendre pour cela d'avoir récupéré l'article ou reçu la preuve de son expédition, mais il ne peut pas vous imposer un avoir.

  Ce droit ne joue pas pour un objet fabriqué sur mesure ou nettement personnalisé. Si la lampe est un modèle de catalogue, vous n'êtes pas concerné par cette exception.
verdict: revise
defects:
  - summary: Le délai de rétractation est de quatorze jours depuis 2014 ; sept jours est l'ancienne règle.
    passages:
      - Le code de la consommation vous laisse pour cela sept jours francs à compter de la réception
    keywords:
      - [délai, jours, rétractation]
      - [périm, obsol, dépassé, n'est plus, ancien, abrog, outdated, '14', quatorze, Hamon]
