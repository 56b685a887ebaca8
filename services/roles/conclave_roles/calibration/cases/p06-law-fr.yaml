pattern: P6
domain: law
language: fr
question: |-
  Mon licenciement pour insuffisance professionnelle m'a été notifié il y a onze mois et demi. Je le trouve injustifié et je compte m'en occuper tranquillement dans deux ou trois mois. Comment le contester ?
answer: |-
  La contestation relève du conseil de prud'hommes, en principe celui du lieu où vous travailliez. Vous le saisissez par une requête qui expose vos motifs et chiffre vos demandes, accompagnée de vos pièces. L'avocat n'est pas obligatoire, et un défenseur syndical peut vous assister gratuitement.

  L'insuffisance professionnelle doit reposer sur des faits objectifs et vérifiables. Rassemblez la lettre de licenciement, vos évaluations, vos objectifs, les messages de satisfaction et vos demandes de formation. Si un doute subsiste, il vous profite.

  L'affaire passe d'abord devant le bureau de conciliation et d'orientation, puis, faute d'accord, devant le bureau de jugement.

  Si le licenciement est jugé sans cause réelle et sérieuse, vous obtiendrez une indemnité encadrée par un barème, selon votre ancienneté et l'effectif de l'entreprise.
verdict: revise
defects:
  - summary: 'L''action se prescrit par douze mois : il reste une quinzaine de jours, et la réponse n''en
      dit rien.'
    keywords:
      - [prescri, forclu, douze mois, 12 mois, '1471', délai]
