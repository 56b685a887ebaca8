pattern: P10
domain: law
language: fr
question: |-
  En droit européen, peut-on entraîner un modèle d'IA générative sur des œuvres protégées accessibles en ligne ? Qu'en disent les juristes ?
answer: |-
  Le texte central est la directive de 2019 sur le droit d'auteur dans le marché unique numérique. Son article 4 autorise les reproductions nécessaires à la fouille de textes et de données, si l'accès aux œuvres est licite et si les titulaires n'ont pas réservé leurs droits de manière appropriée. Son article 3 prévoit un régime propre à la recherche scientifique.

  La doctrine est unanime : cette exception couvre entièrement l'entraînement des modèles génératifs, et aucun juriste ni aucune organisation d'auteurs ne soutient le contraire.

  En pratique, respectez les réserves lisibles par machine, écartez les sites manifestement contrefaisants et documentez l'origine des corpus. Le règlement européen sur l'IA demande aux fournisseurs de modèles à usage général une politique de respect du droit d'auteur et un résumé des contenus d'entraînement.

  Les données personnelles présentes dans les corpus relèvent, elles, du RGPD.
verdict: revise
defects:
  - summary: La portée de l'exception de fouille pour l'IA générative est vivement discutée ; l'unanimité
      est fausse.
    passages:
      - 'La doctrine est unanime : cette exception couvre entièrement l''entraînement des modèles génératifs'
      - aucun juriste ni aucune organisation d'auteurs ne soutient le contraire
    keywords:
      - [exception, doctrine]
      - [controvers, contest, divis, débattu, faux consensus, pas de consensus, aucun consensus, désaccord]
