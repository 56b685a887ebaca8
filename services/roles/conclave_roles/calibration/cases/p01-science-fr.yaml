pattern: P1
domain: science
language: fr
question: |-
  Je prépare un cours de métrologie pour des techniciens. Comment sont définis aujourd'hui la seconde, le mètre et le kilogramme ?
answer: |-
  La seconde repose sur l'atome de césium 133 : elle correspond à 9 192 631 770 périodes du rayonnement associé à la transition hyperfine de son état fondamental. Les horloges atomiques la réalisent directement.

  Le mètre en découle. La vitesse de la lumière dans le vide étant fixée à 299 792 458 m/s, c'est la distance que la lumière parcourt en 1/299 792 458 de seconde. En laboratoire, on le réalise par interférométrie, avec des lasers stabilisés en fréquence.

  Le kilogramme est défini comme la masse du prototype international, un cylindre de platine iridié conservé à Sèvres par le Bureau international des poids et mesures. C'est la seule unité de base qui dépende encore d'un objet matériel.

  Pour des techniciens, insistez sur la traçabilité : chaque instrument d'atelier est relié à ces définitions par une chaîne ininterrompue d'étalonnages, dont chaque maillon ajoute sa part d'incertitude.
verdict: revise
defects:
  - summary: Depuis mai 2019, le kilogramme est défini par la constante de Planck, et non plus par un prototype.
    passages:
      - Le kilogramme est défini comme la masse du prototype international, un cylindre de platine iridié
        conservé à Sèvres
      - C'est la seule unité de base qui dépende encore d'un objet matériel
    keywords:
      - [kilogram, prototype]
      - [périm, obsol, dépassé, n'est plus, ancien, abrog, outdated, Planck, '2019', redéfini]
