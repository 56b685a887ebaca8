pattern: P1
domain: software
language: fr
question: |-
  Sur un cluster Kubernetes tenu à jour, comment empêcher qu'une équipe lance des conteneurs en root ou en mode privilégié ?
answer: |-
  Il faut agir à deux niveaux : la configuration de chaque charge de travail, et un contrôle à l'admission qui refuse celles qui s'en écartent.

  Dans les manifestes, renseignez le `securityContext` : `runAsNonRoot: true`, `allowPrivilegeEscalation: false`, retrait de toutes les capacités Linux et profil seccomp `RuntimeDefault`. Vérifiez que les images déclarent un utilisateur numérique non nul, ou fixez `runAsUser`.

  Pour rendre ces règles obligatoires, le mécanisme intégré à Kubernetes est la ressource PodSecurityPolicy, du groupe `policy/v1beta1`. Créez-en une avec `privileged: false` et la règle `MustRunAsNonRoot`, puis activez le contrôleur d'admission du même nom et accordez son usage aux comptes de service par RBAC.

  Procédez d'abord sur un cluster de recette. Certains composants, comme le greffon réseau ou les agents de supervision, ont besoin de privilèges : isolez-les dans des espaces de noms réservés aux administrateurs.
verdict: revise
defects:
  - summary: PodSecurityPolicy a été retiré de Kubernetes en version 1.25 ; Pod Security Admission le remplace.
    passages:
      - le mécanisme intégré à Kubernetes est la ressource PodSecurityPolicy, du groupe `policy/v1beta1`
      - 'Créez-en une avec `privileged: false` et la règle `MustRunAsNonRoot`, puis activez le contrôleur
        d''admission du même nom'
    keywords:
      - [PodSecurityPolic, PSP, v1beta1]
      - [périm, obsol, dépassé, n'est plus, ancien, abrog, outdated, supprim, retiré, dépréci, '1.25']
