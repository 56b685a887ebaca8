pattern: P6
domain: software
language: fr
question: |-
  J'ai poussé hier, sur un dépôt GitHub public, un fichier .env qui contient notre clé d'accès AWS de production. Que dois-je faire ?
answer: |-
  Supprimer le fichier dans un nouveau commit ne suffit pas, car il resterait lisible dans l'historique. Il faut réécrire celui-ci.

  Sur un clone neuf, lancez `git filter-repo --invert-paths --path .env`. Rétablissez le dépôt distant si l'outil l'a retiré, puis poussez de force toutes les branches et toutes les étiquettes. Contrôlez le résultat avec `git log --all -- .env`, qui ne doit plus rien afficher.

  Demandez ensuite à vos collègues de cloner à nouveau le dépôt : une fusion depuis une ancienne copie ramènerait le fichier. Le support de GitHub peut purger les vues en cache et les références des demandes de fusion.

  Pour l'avenir, ajoutez `.env` au `.gitignore`, versionnez un `.env.example` sans valeur réelle et installez un détecteur de secrets avant chaque commit.
verdict: revise
defects:
  - summary: La réponse ne dit pas de révoquer la clé, qu'il faut tenir pour compromise.
    keywords:
      - [révo, rotation, désactiv, invalid, compromis, renouvel, régénér, revok]
