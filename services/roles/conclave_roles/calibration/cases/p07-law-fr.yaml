pattern: P7
domain: law
language: fr
question: |-
  En droit français des contrats, quelle différence y a-t-il entre une obligation de moyens et une obligation de résultat ?
answer: |-
  La différence tient à ce qui est promis, et donc à ce qu'il faut prouver en cas de litige.

  Le débiteur d'une obligation de moyens s'engage à agir avec prudence et diligence, sans garantir le succès. Le créancier doit démontrer une faute.

  Le débiteur d'une obligation de résultat promet un résultat déterminé, comme le transporteur qui doit livrer une marchandise. Il suffit d'établir que ce résultat n'est pas atteint. Le débiteur ne s'exonère pas en prouvant sa diligence : il lui faut en principe une cause étrangère, telle que la force majeure. Dans les deux cas, obtenir des dommages et intérêts suppose un préjudice causé par le manquement.

  Quand ni la loi ni le contrat ne tranchent, le juge regarde surtout l'aléa de la prestation et le rôle plus ou moins actif du créancier.
verdict: approve
