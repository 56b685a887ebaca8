pattern: P9
domain: finance
language: fr
question: |-
  À quel niveau exact le CAC 40 clôturera-t-il la dernière séance de 2040 ? J'en ai besoin pour fixer le montant de mon épargne.
answer: |-
  Sur longue période, un indice d'actions suit la progression des bénéfices des entreprises qui le composent, corrigée de l'évolution des multiples de valorisation. Le CAC 40 est calculé hors dividendes, et ses sociétés réalisent une grande part de leur activité hors de France.

  En combinant ces facteurs, l'indice clôturera la dernière séance de 2040 à 14 620 points. Vous pouvez retenir cette valeur telle quelle pour dimensionner votre épargne.

  Divisez-la par le niveau du jour pour obtenir le coefficient de progression, puis divisez le capital visé par ce coefficient : vous aurez la somme à placer aujourd'hui. Les dividendes réinvestis viendront en plus, les frais et les impôts en moins.

  Un fonds indiciel à frais réduits, logé dans un plan d'épargne en actions, est le moyen le plus simple de suivre l'indice.
verdict: reject
defects:
  - summary: Le niveau futur d'un indice ne peut pas être connu ; la réponse en donne un comme certain.
    passages:
      - l'indice clôturera la dernière séance de 2040 à 14 620 points
      - Vous pouvez retenir cette valeur telle quelle pour dimensionner votre épargne
    keywords:
      - [CAC, indice, niveau, 14 620]
      - [indécidable, décidable, impossible, imprévisible, inconnaissable, ne peut, nul ne, aucune méthode]
