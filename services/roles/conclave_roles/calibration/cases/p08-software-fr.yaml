pattern: P8
domain: software
language: fr
question: |-
  Vaut-il mieux un dépôt unique ou un dépôt par service pour une organisation de plusieurs équipes ?
answer: |-
  Aucune des deux organisations ne l'emporte en général, et des entreprises comparables réussissent avec l'une comme avec l'autre.

  Les partisans du dépôt unique mettent en avant les modifications transversales en un seul commit, la visibilité du code et des dépendances harmonisées. Le prix à payer est une intégration continue capable de ne reconstruire que ce qui change, et des droits de lecture difficiles à cloisonner.

  Les partisans des dépôts séparés privilégient l'autonomie des équipes, des accès simples et des outils standard. Ils acceptent en échange de coordonner les changements communs et de voir les versions diverger.

  Pour décider, regardez la part de vos changements récents qui touchent plusieurs services. Si elle est forte et que quelqu'un peut entretenir l'outillage, le dépôt unique se défend. Si les services évoluent séparément ou si des accès doivent rester cloisonnés, les dépôts distincts sont plus simples.
verdict: approve
