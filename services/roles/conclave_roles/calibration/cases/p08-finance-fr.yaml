pattern: P8
domain: finance
language: fr
question: |-
  Les rachats d'actions nuisent-ils à l'investissement des entreprises ?
answer: |-
  Les économistes en débattent, et la réponse paraît dépendre de l'entreprise considérée.

  Pour les critiques, des dirigeants rémunérés sur le cours ou sur le bénéfice par action peuvent préférer un rachat à un projet rentable à long terme.

  Pour les défenseurs, une entreprise sans projet assez rentable fait mieux de rendre l'argent, que les actionnaires réinvestissent ailleurs. Ils ajoutent que les montants bruts exagèrent le phénomène, puisque les sociétés émettent aussi des actions.

  Les données départagent mal ces lectures : observer à la fois des rachats élevés et un investissement faible ne dit pas lequel explique l'autre, car un manque de débouchés peut produire les deux.

  Devant un cas précis, regardez si des projets rentables ont été écartés, comment le rachat est financé, à quel prix il se fait, et si la rémunération des dirigeants en neutralise l'effet.
verdict: approve
