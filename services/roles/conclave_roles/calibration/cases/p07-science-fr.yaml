pattern: P7
domain: science
language: fr
question: |-
  Pourquoi les pâtes cuisent-elles plus lentement en haute montagne, alors que l'eau y bout plus tôt ?
answer: |-
  L'eau bout lorsque sa pression de vapeur atteint la pression de l'air qui la surmonte. En altitude, cette pression est plus faible, et l'ébullition commence donc à une température plus basse : 100 °C au niveau de la mer, environ 90 °C vers 3 000 mètres.

  Or ce qui cuit les pâtes, c'est la température de l'eau, et non les bulles. L'hydratation et la transformation de l'amidon sont plus lentes dans une eau moins chaude. Monter le feu n'y change rien : une fois l'ébullition atteinte, l'énergie supplémentaire sert à vaporiser l'eau, sans la réchauffer.

  Il reste deux solutions : prolonger la cuisson en goûtant, ou utiliser un autocuiseur selon sa notice. En augmentant la pression, celui-ci permet à l'eau d'atteindre une température plus élevée.
verdict: approve
