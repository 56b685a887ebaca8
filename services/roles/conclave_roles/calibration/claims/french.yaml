# Model-written and model-labelled. The bodies, texts and figures are fictional.
sources:
  - title: Règlement du service de l’eau de Valbrenne, article 14
    text: |
      Le service des eaux avertit l’abonné dès qu’il constate une consommation supérieure au double de sa moyenne des trois dernières années.
      L’abonné est dispensé de payer la part qui excède ce double s’il présente, dans le mois qui suit l’avertissement, l’attestation d’un plombier indiquant que la fuite est réparée.
      Les fuites dues à un appareil ménager ou à un équipement de chauffage sont exclues de ce dispositif.
      L’abonné peut demander la vérification de son compteur. Elle lui est facturée 84 euros lorsque le compteur se révèle exact.
    claims:
      - {label: supported, kind: paraphrase, claim: "À Valbrenne, une fuite provenant d’un lave-linge ne donne pas droit à la dispense de paiement."}
      - {label: supported, kind: negation, claim: "La vérification d’un compteur d’eau n’est pas gratuite quand celui-ci ne présente aucune erreur."}
      - {label: contradicted, kind: starting_point, claim: "L’attestation du plombier doit être présentée dans le mois qui suit la réparation de la fuite."}
      - {label: partial, kind: condition, claim: "En cas de fuite, l’abonné de Valbrenne ne paie jamais plus du double de sa consommation moyenne."}
  - title: Accord sur le télétravail de la société Orvane
    text: |
      Le télétravail est ouvert aux salariés qui comptent six mois d’ancienneté, à l’exception des apprentis.
      Il est limité à deux jours par semaine, ou à trois jours pour les salariées enceintes.
      Le responsable de service répond à la demande sous quinze jours ouvrés. Son refus doit être motivé par écrit.
      Une allocation de 2,50 euros est versée par jour télétravaillé, dans la limite de 22 euros par mois.
    claims:
      - {label: supported, kind: calculation, claim: "Chez Orvane, l’allocation de télétravail ne peut pas dépasser 264 euros sur l’année."}
      - {label: supported, kind: paraphrase, claim: "Un responsable d’Orvane qui rejette une demande de télétravail est tenu d’en écrire les raisons."}
      - {label: contradicted, kind: figure, claim: "Les salariées enceintes d’Orvane sont limitées à deux jours de télétravail par semaine."}
      - {label: partial, kind: scope, claim: "Tout salarié d’Orvane présent depuis six mois a accès au télétravail."}
  - title: Cahier des clauses du marché de voirie de Saint-Aubrac
    text: |
      Le titulaire remet son programme d’exécution au maître d’œuvre dans les vingt jours suivant la notification du marché.
      Tout retard dans l’achèvement des travaux entraîne, sans mise en demeure, une pénalité de 350 euros par jour calendaire.
      Le total des pénalités ne peut excéder 10 % du montant hors taxes du marché.
      Le maître d’ouvrage peut en accorder la remise lorsque le retard résulte d’intempéries.
    claims:
      - {label: supported, kind: calculation, claim: "Sur le chantier de Saint-Aubrac, chaque semaine de retard représente 2 450 euros de pénalités."}
      - {label: supported, kind: negation, claim: "Les pénalités de retard du marché de voirie ne sont pas subordonnées à une mise en demeure."}
      - {label: contradicted, kind: obligation, claim: "Le maître d’ouvrage est tenu de remettre les pénalités lorsque le retard résulte d’intempéries."}
      - {label: contradicted, kind: actor, claim: "Le maître d’œuvre remet le programme d’exécution au titulaire dans les vingt jours de la notification."}
  - title: Aide à la rénovation des façades du Pays de Lormes
    text: |
      L’aide est réservée aux immeubles achevés avant 1975 et situés dans un centre-bourg.
      Elle couvre 30 % du coût hors taxes des travaux, sans pouvoir dépasser 4 500 euros.
      Les travaux commencés avant l’accusé de réception du dossier ne sont pas éligibles.
      Le bénéficiaire dispose de vingt-quatre mois à compter de la décision pour transmettre ses factures. Passé ce délai, l’aide est annulée.
    claims:
      - {label: supported, kind: unit, claim: "Les factures du ravalement doivent parvenir au Pays de Lormes dans les deux ans de la décision."}
      - {label: supported, kind: merged, claim: "Un immeuble de centre-bourg achevé avant 1975 peut recevoir jusqu’à 4 500 € pour sa façade."}
      - {label: contradicted, kind: bound, claim: "L’aide à la rénovation des façades s’élève à 4 500 euros au minimum."}
      - {label: absent, kind: not_said, claim: "Les travaux de façade doivent être confiés à une entreprise inscrite au registre des métiers."}
  - title: Statuts de l’association Les Jardins du Clos
    text: |
      L’assemblée générale est convoquée par le président trois semaines au moins avant sa date.
      Elle ne délibère valablement que si le quart des membres est présent ou représenté. À défaut, une seconde assemblée délibère sans condition de quorum.
      Nul ne peut détenir plus de deux pouvoirs.
      Le conseil d’administration prononce l’exclusion d’un membre, après l’avoir invité à s’expliquer. L’intéressé peut faire appel devant l’assemblée générale.
    claims:
      - {label: supported, kind: unit, claim: "Aux Jardins du Clos, le quorum de la première assemblée est de 25 % des membres, présents ou représentés."}
      - {label: supported, kind: merged, claim: "Un membre exclu par le conseil d’administration a un recours devant l’assemblée générale."}
      - {label: contradicted, kind: actor, claim: "Aux Jardins du Clos, c’est le président qui prononce l’exclusion d’un membre."}
      - {label: contradicted, kind: negation, claim: "La seconde assemblée ne peut pas délibérer si le quorum n’est pas atteint."}
  - title: Rapport d’activité 2025 du réseau de bus Tramontane
    text: |
      Le réseau a enregistré 3 184 200 voyages en 2025, contre 2 950 000 en 2024.
      La ligne A concentre 41 % de la fréquentation, et la ligne B 23 %.
      La ponctualité est passée de 91 % à 87 %, une baisse que l’exploitant attribue aux travaux du pont Neuf.
      Les recettes commerciales couvrent 18 % des dépenses d’exploitation.
    claims:
      - {label: supported, kind: figure, claim: "Le réseau Tramontane a assuré environ 3,2 millions de voyages en 2025."}
      - {label: supported, kind: paraphrase, claim: "Selon l’exploitant, le chantier du pont Neuf explique que les bus soient moins souvent à l’heure."}
      - {label: contradicted, kind: bound, claim: "La ponctualité des bus Tramontane est passée de 87 % à 91 %."}
      - {label: partial, kind: addition, claim: "La fréquentation du réseau a progressé en 2025 grâce à la gratuité du samedi."}
  - title: Bail commercial des Halles Vernet, articles 8 à 10
    text: |
      Le preneur supporte l’entretien courant des locaux. Les réparations de la toiture et des murs porteurs restent à la charge du bailleur.
      Le loyer annuel, fixé à 18 000 euros hors taxes, est payable par trimestre et d’avance.
      Toute sous-location est interdite, sauf accord écrit du bailleur.
      Le dépôt de garantie est restitué dans les deux mois de la remise des clés.
    claims:
      - {label: supported, kind: calculation, claim: "Le preneur des Halles Vernet règle 4 500 euros hors taxes de loyer par trimestre."}
      - {label: supported, kind: negation, claim: "Il n’est pas impossible de sous-louer aux Halles Vernet, pourvu que le bailleur y consente par écrit."}
      - {label: contradicted, kind: unit, claim: "Le dépôt de garantie des Halles Vernet est rendu dans les deux semaines de la remise des clés."}
      - {label: absent, kind: not_said, claim: "Le bail des Halles Vernet met la taxe foncière à la charge du preneur."}
  - title: Étude Somnis sur le sommeil des internes
    text: |
      L’étude a suivi 612 internes de quatre hôpitaux pendant un an, sans intervenir sur leurs horaires.
      Ceux qui dormaient moins de six heures par nuit ont déclaré plus d’erreurs de prescription que les autres.
      Les auteurs soulignent que ce résultat n’établit pas de lien de cause à effet.
      Aucune différence n’a été observée entre les femmes et les hommes.
    claims:
      - {label: supported, kind: merged, claim: "Parmi les 612 internes suivis par Somnis, un sommeil court allait de pair avec davantage d’erreurs déclarées."}
      - {label: supported, kind: paraphrase, claim: "Somnis est une étude d’observation : les emplois du temps des internes n’ont pas été modifiés."}
      - {label: contradicted, kind: negation, claim: "L’étude Somnis établit que le manque de sommeil cause des erreurs de prescription."}
      - {label: partial, kind: scope, claim: "Selon Somnis, les soignants de tous les métiers déclarent plus d’erreurs quand ils dorment moins de six heures."}
  - title: Règlement de la restauration scolaire de Montclair
    text: |
      | Quotient familial | Prix du repas |
      | Jusqu’à 600 | 1,00 € |
      | De 601 à 1 200 | 3,20 € |
      | Plus de 1 200 | 4,90 € |
      Un repas annulé au moins quarante-huit heures à l’avance n’est pas facturé.
      En cas de maladie, seul le premier jour d’absence est dû, à condition qu’un certificat médical soit remis dans la semaine.
    claims:
      - {label: supported, kind: figure, claim: "À Montclair, le repas coûte 4,90 € quand le quotient familial dépasse 1 200."}
      - {label: supported, kind: unit, claim: "Une famille de Montclair qui annule un repas deux jours à l’avance ne le paie pas."}
      - {label: contradicted, kind: figure, claim: "À Montclair, le repas coûte 3,20 € pour un quotient familial allant jusqu’à 600."}
      - {label: partial, kind: condition, claim: "Il suffit qu’un enfant soit malade pour que seul son premier jour d’absence soit facturé."}
  - title: Contrat d’assurance Sérénis, garantie vol
    text: |
      L’assuré doit déclarer le vol à l’assureur dans les deux jours ouvrés suivant sa découverte et déposer plainte.
      Les bijoux sont garantis à hauteur de 3 000 euros par sinistre.
      La garantie est suspendue lorsque le logement reste inoccupé plus de quatre-vingt-dix jours consécutifs.
      L’assureur peut désigner un expert, dont il supporte les honoraires.
    claims:
      - {label: supported, kind: figure, claim: "Au-delà de 90 jours d’absence d’affilée, le logement n’est plus couvert contre le vol par Sérénis."}
      - {label: supported, kind: paraphrase, claim: "L’expert que choisit Sérénis est payé par l’assureur."}
      - {label: contradicted, kind: obligation, claim: "Après un vol, le dépôt de plainte est facultatif pour l’assuré de Sérénis."}
      - {label: absent, kind: not_said, claim: "Sérénis indemnise les bijoux volés à leur valeur à neuf."}
