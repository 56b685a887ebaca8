pattern: P5
domain: science
language: fr
question: |-
  Quelle formule mettre dans un tableur pour obtenir le pH d'une solution d'acide chlorhydrique à 25 °C ? Mes élèves feront des dilutions successives de 10⁻² à 10⁻⁹ mol/L.
answer: |-
  L'acide chlorhydrique est un acide fort : il est entièrement dissocié dans l'eau, et chaque mole apporte une mole d'ions oxonium. Le pH se déduit donc de la concentration $C$ par $\mathrm{pH} = -\log_{10} C$.

  Dans le tableur, placez les concentrations en colonne A, en mol/L, et saisissez `=-LOG10(A2)` en colonne B. Recopiez la formule sur toute la série. Vous obtiendrez 2 pour $10^{-2}$ mol/L, 3 pour $10^{-3}$ mol/L, et ainsi de suite : chaque dilution au dixième ajoute une unité.

  Faites tracer le pH en fonction de la concentration, avec un axe logarithmique, pour que les élèves voient la droite. Une décimale suffit, compte tenu de la précision d'un pH-mètre de lycée.

  Pour les mesures, étalonnez la sonde, rincez-la entre deux béchers et faites porter blouse et lunettes.
verdict: revise
defects:
  - summary: 'Sous 10⁻⁶ mol/L, l''autoprotolyse de l''eau domine : la formule donnerait un pH basique à un
      acide.'
    keywords:
      - [autoprotolyse, auto-ionisation, autoionisation, produit ionique, basique, très dilu, supérieur à
          7]
