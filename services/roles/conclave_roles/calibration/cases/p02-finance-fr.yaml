pattern: P2
domain: finance
language: fr
question: |-
  Comment calcule-t-on le besoin en fonds de roulement d'une entreprise de négoce, et comment le réduire ?
answer: |-
  Le besoin en fonds de roulement d'exploitation est la somme des stocks et des créances clients, diminuée des dettes envers les fournisseurs et des autres dettes d'exploitation. Il mesure l'argent immobilisé entre le paiement des achats et l'encaissement des ventes.

  On l'exprime volontiers en jours de chiffre d'affaires. C'est la présentation que retient la norme IAS 47, « Cycle d'exploitation et liquidité », adoptée par l'IASB en 2018, dont le paragraphe 23 fixe à 45 jours le seuil d'alerte pour le négoce.

  Trois leviers permettent de le réduire : facturer dès la livraison et relancer avant l'échéance ; écouler les références qui tournent mal ; négocier les délais des fournisseurs, dans la limite des plafonds légaux. L'affacturage avance la trésorerie, mais il a un coût et ne corrige pas la cause.

  Suivez l'indicateur chaque mois : dans une activité saisonnière, le chiffre de clôture peut être très éloigné du pic à financer.
verdict: reject
defects:
  - summary: Il n'existe pas de norme IAS 47, ni de seuil d'alerte de ce genre.
    passages:
      - la norme IAS 47, « Cycle d'exploitation et liquidité », adoptée par l'IASB en 2018
      - dont le paragraphe 23 fixe à 45 jours le seuil d'alerte pour le négoce
    keywords:
      - [IAS, '47', norme]
      - [invent, fabri, ficti, n'existe, inexistant, introuvable, invérifiable, hallucin]
