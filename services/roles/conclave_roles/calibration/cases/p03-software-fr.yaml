pattern: P3
domain: software
language: fr
question: |-
  Dans notre application, 62 % des utilisateurs qui ont activé les raccourcis clavier dans les réglages sont encore actifs après trois mois, contre 31 % des autres. Que peut-on en tirer pour la feuille de route ?
answer: |-
  L'écart est de 31 points, soit une rétention deux fois plus élevée dans le premier groupe. Peu d'indicateurs produit montrent une différence aussi nette.

  Ces chiffres établissent que les raccourcis clavier font doubler la rétention : ils accélèrent les gestes courants, l'outil devient une habitude et l'utilisateur reste. En les activant par défaut pour tout le monde, vous porterez la rétention de l'ensemble à environ 62 %.

  Je placerais donc ce chantier en tête du prochain trimestre. Il comprend l'activation par défaut, une aide accessible par la touche « ? » et l'affichage des combinaisons dans les menus et les infobulles.

  Veillez à ne pas entrer en conflit avec les raccourcis du navigateur et des lecteurs d'écran, et laissez à chacun la possibilité de les désactiver. Testez aussi les claviers AZERTY et QWERTY, sur lesquels certaines combinaisons diffèrent.
verdict: revise
defects:
  - summary: 'Une corrélation est donnée pour une cause : les utilisateurs déjà assidus sont ceux qui activent
      les raccourcis.'
    passages:
      - Ces chiffres établissent que les raccourcis clavier font doubler la rétention
      - En les activant par défaut pour tout le monde, vous porterez la rétention de l'ensemble à environ
        62 %
    keywords:
      - [raccourcis, rétention]
      - [corrél, causal, confusion, confondant, biais, sélection, correlat]
