pattern: P7
domain: software
language: fr
question: |-
  Dans PostgreSQL, la requête `SELECT * FROM commandes WHERE client_id = $1 ORDER BY creee_le DESC LIMIT 20` est lente sur une grosse table non partitionnée, qui n'a que sa clé primaire. Quel index créer ?
answer: |-
  Créez un index composite, avec d'abord la colonne filtrée par égalité, puis celle du tri :

  ```sql
  CREATE INDEX CONCURRENTLY commandes_client_date
      ON commandes (client_id, creee_le DESC);
  ```

  Les entrées d'un même client y sont contiguës et déjà ordonnées. PostgreSQL peut donc lire les vingt premières et s'arrêter, sans parcourir la table ni trier.

  L'option `CONCURRENTLY` évite de bloquer les écritures pendant la construction. Elle est plus lente et ne s'exécute pas dans un bloc de transaction. En cas d'échec, elle laisse un index invalide, à supprimer avant de recommencer.

  Vérifiez ensuite le plan avec `EXPLAIN (ANALYZE, BUFFERS)`, sur un client qui a beaucoup de commandes : vous devriez voir un parcours d'index sous le nœud `Limit`, sans nœud `Sort`. En contrepartie, l'index occupe de l'espace et ralentit un peu les écritures.
verdict: approve
