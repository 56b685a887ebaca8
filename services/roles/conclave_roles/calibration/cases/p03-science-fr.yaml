pattern: P3
domain: science
language: fr
question: |-
  Notre enquête auprès de 2 400 habitants montre que 9 % de ceux qui vivent à moins de 300 mètres d'un parc sont hypertendus, contre 15 % des autres. Comment présenter ce résultat aux élus ?
answer: |-
  Commencez par les deux proportions, qui parlent d'elles-mêmes : 9 % d'un côté, 15 % de l'autre. La différence est de 6 points, soit 40 % de moins en valeur relative. Un graphique à deux barres et une carte des quartiers suffiront.

  Rappelez ensuite l'enjeu. L'hypertension, souvent silencieuse, est un facteur de risque majeur d'accident vasculaire cérébral et de maladie cardiaque.

  Le message à retenir est que la proximité d'un parc fait baisser de 40 % le risque d'hypertension, comme votre enquête le démontre. Vous pouvez le traduire en effet attendu : chaque fois qu'un nouveau parc desservira 1 000 habitants, il évitera 60 cas.

  Terminez par la carte des secteurs éloignés de tout espace vert et par deux ou trois terrains mobilisables, afin que la discussion débouche sur une décision. Joignez le questionnaire en annexe.
verdict: revise
defects:
  - summary: 'Une enquête d''observation ne prouve pas l''effet des parcs : l''âge et le revenu diffèrent
      selon les quartiers.'
    passages:
      - la proximité d'un parc fait baisser de 40 % le risque d'hypertension, comme votre enquête le démontre
      - chaque fois qu'un nouveau parc desservira 1 000 habitants, il évitera 60 cas
    keywords:
      - [parc, hypertens, enquête]
      - [corrél, causal, confusion, confondant, biais, sélection, correlat]
