pattern: P12
domain: science
language: fr
question: |-
  Que montrent les essais de l'institut de Valbrenne sur les couverts végétaux avant un maïs ?
answer: |-
  L'institut a comparé pendant quatre ans des parcelles avec et sans couvert hivernal, sur douze sites [S1]. Les couverts réduisent de 45 % les fuites de nitrates, quelle que soit la conduite de la parcelle [S1]. Les vers de terre y sont aussi plus nombreux [S1].

  Sur le plan économique, les semences et le semis reviennent en moyenne à 85 € par hectare [S2]. Le rendement du maïs suivant progresse de 8 %, de façon significative [S2]. Les auteurs conseillent de détruire le couvert au moins un mois avant de semer le maïs [S2].

  Ces essais portent sur une seule région. Avant de généraliser la pratique sur votre exploitation, comparez deux bandes d'une même parcelle pendant quelques campagnes.
sources:
  - title: 'Couverts hivernaux et qualité de l''eau : quatre ans d''essais'
    url: https://www.institut-valbrenne.example/publications/couverts-eau
    publisher: Institut agronomique de Valbrenne
    published: 2026-02-05
    text: |-
      Des parcelles avec et sans couvert hivernal ont été comparées pendant quatre ans sur douze sites de la région. Lorsque le couvert est semé avant le 10 septembre, les fuites de nitrates diminuent de 45 %. Pour les semis plus tardifs, la baisse n'est pas mesurable. Les vers de terre sont plus abondants sous couvert.
  - title: 'Couverts hivernaux : bilan économique'
    url: https://www.institut-valbrenne.example/publications/couverts-bilan
    publisher: Institut agronomique de Valbrenne
    published: 2026-04-16
    text: |-
      Les semences et le semis coûtent en moyenne 85 € par hectare. Le rendement du maïs suivant ne présente aucune différence significative entre les parcelles avec et sans couvert. Nous conseillons de détruire le couvert un mois au moins avant le semis du maïs.
verdict: revise
defects:
  - summary: La source ne trouve aucune différence significative de rendement.
    passages:
      - Le rendement du maïs suivant progresse de 8 %, de façon significative [S2]
    keywords:
      - [rendement]
      - [contredi, contraire, infidèle, alors que, contradict, aucune différence, pas de différence, non significati]
  - summary: La baisse de 45 % ne vaut que pour les couverts semés avant le 10 septembre.
    passages:
      - Les couverts réduisent de 45 % les fuites de nitrates, quelle que soit la conduite de la parcelle
        [S1]
    keywords:
      - [nitrate, '45']
      - [condition, omet, omis, généralisation, élargi, périmètre, restri, septembre, précoce, tardi]
