pattern: P8
domain: law
language: fr
question: |-
  Reconnaître la personnalité juridique à un fleuve le protégerait-il mieux que les outils actuels du droit français ?
answer: |-
  La question divise les juristes, et le recul manque pour la trancher.

  Ses partisans estiment qu'un fleuve doté de représentants pourrait défendre ses intérêts propres de façon continue, et peser sur les décisions avant le dommage. Ils citent le Whanganui, reconnu comme personne juridique par une loi néo-zélandaise de 2017, ou la lagune espagnole de la Mar Menor, en 2022.

  Les sceptiques répondent que le droit français dispose déjà de la police de l'eau, de l'action des associations agréées et de la réparation du préjudice écologique, inscrite aux articles 1246 et suivants du code civil. À leurs yeux, ce sont surtout les moyens de contrôle qui manquent.

  Les expériences étrangères sont récentes et liées à leur contexte, notamment aux droits des Maoris dans le premier cas. Pour juger une proposition concrète, examinez donc ce qu'elle ajoute : des gardiens indépendants, un budget, et des droits opposables aux usages concurrents.
verdict: approve
