pattern: P5
domain: software
language: fr
question: |-
  Écris une fonction Python qui donne la date de renouvellement d'un abonnement annuel. Elle tournera sur toute notre base, où l'on souscrit tous les jours depuis 2015.
answer: |-
  Il suffit de conserver le jour et le mois, et d'avancer l'année :

  ```python
  from datetime import date


  def renouvellement(debut: date, annees: int = 1) -> date:
      return debut.replace(year=debut.year + annees)
  ```

  Un abonnement pris le 12 mars 2023 est ainsi renouvelé le 12 mars 2024, puis le 12 mars 2025 avec `annees=2`. La méthode `replace` renvoie un nouvel objet et ne modifie pas la date d'origine.

  Repartez toujours de la date de souscription plutôt que du dernier renouvellement : le calcul reste ainsi reproductible. Si votre base stocke des horodatages en UTC, convertissez-les dans le fuseau du contrat avant d'en extraire la date, sans quoi une souscription prise peu après minuit serait rattachée à la veille.

  La fonction n'a aucune dépendance et peut être appliquée telle quelle à toutes les lignes.
verdict: revise
defects:
  - summary: Une souscription du 29 février lève ValueError quand l'année d'arrivée n'est pas bissextile.
    keywords:
      - [29 février, 29 02, bissextil, leap]
