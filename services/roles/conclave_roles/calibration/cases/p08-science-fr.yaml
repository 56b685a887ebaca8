pattern: P8
domain: science
language: fr
question: |-
  La vie est-elle apparue dans les sources hydrothermales océaniques ou dans des mares à la surface des continents ?
answer: |-
  On ne le sait pas : les deux hypothèses sont défendues par des équipes sérieuses, et les roches de cette époque sont trop rares et trop transformées pour les départager.

  Les sources hydrothermales alcalines offrent un apport continu d'énergie chimique, des minéraux catalytiques et des gradients de protons qui rappellent ceux des cellules. On leur objecte que l'eau abondante dilue les réactifs et défavorise la formation de longues molécules.

  Les mares connaissent des cycles d'assèchement qui concentrent les composés et facilitent leur assemblage. Elles reçoivent aussi les ultraviolets, utiles à certaines synthèses de nucléotides en laboratoire. Mais ce rayonnement dégrade également les molécules, et l'étendue des terres émergées à cette époque reste incertaine.

  Aucune expérience n'a reproduit le passage complet de la chimie au vivant, et plusieurs milieux ont pu y contribuer.
verdict: approve
