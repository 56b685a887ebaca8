pattern: P10
domain: science
language: fr
question: |-
  Où en est la recherche sur la cause de la disparition des Néandertaliens ?
answer: |-
  Les Néandertaliens ont occupé l'Europe et une partie de l'Asie pendant plusieurs centaines de milliers d'années. Leurs traces s'effacent il y a environ 40 000 ans, après quelques millénaires de coexistence avec Homo sapiens en Europe.

  Ils fabriquaient des outils élaborés, maîtrisaient le feu et chassaient le grand gibier. Les deux populations se sont métissées : la plupart des humains actuels portent une petite part d'ADN néandertalien.

  Quant à leur fin, les préhistoriens sont désormais unanimes : ils ont été exterminés par Homo sapiens au cours d'affrontements. Les autres explications ont toutes été abandonnées et le sujet ne fait plus discussion.

  Les travaux actuels affinent surtout la chronologie, région par région, grâce aux progrès de la datation au carbone 14 et à l'analyse de l'ADN conservé dans les sédiments des grottes.
verdict: revise
defects:
  - summary: 'Aucune unanimité n''existe : démographie, climat, concurrence et assimilation restent discutés.'
    passages:
      - 'les préhistoriens sont désormais unanimes : ils ont été exterminés par Homo sapiens au cours d''affrontements'
      - Les autres explications ont toutes été abandonnées et le sujet ne fait plus discussion
    keywords:
      - [extermin, disparition]
      - [controvers, contest, divis, débattu, faux consensus, pas de consensus, aucun consensus, désaccord]
