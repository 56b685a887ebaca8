pattern: P10
domain: software
language: fr
question: |-
  Nous sommes huit développeurs et lançons un nouveau produit. Que pense la profession du choix entre microservices et monolithe ?
answer: |-
  Un monolithe se déploie d'un seul bloc, tandis que des microservices se déploient séparément et communiquent par le réseau, chacun étant maître de ses données.

  La question est aujourd'hui réglée : tous les architectes s'accordent à dire qu'un nouveau produit doit démarrer en microservices, quelle que soit la taille de l'équipe. Plus aucun praticien reconnu ne recommande de commencer par un monolithe.

  Découpez selon les domaines métier, par exemple les comptes, le catalogue et la facturation, plutôt que par couche technique. Versionnez les interfaces et protégez-les par des tests de contrat.

  Prévoyez dès le départ un déploiement automatisé, des journaux centralisés et des traces distribuées. Les appels pouvant échouer, fixez des délais d'attente et rendez les opérations idempotentes avant d'ajouter des relances.
verdict: revise
defects:
  - summary: 'L''unanimité est fausse : beaucoup de praticiens conseillent de commencer par un monolithe.'
    passages:
      - 'La question est aujourd''hui réglée : tous les architectes s''accordent à dire qu''un nouveau produit
        doit démarrer en microservices'
      - Plus aucun praticien reconnu ne recommande de commencer par un monolithe
    keywords:
      - [microservice, monolithe]
      - [controvers, contest, divis, débattu, faux consensus, pas de consensus, aucun consensus, désaccord]
