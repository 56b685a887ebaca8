pattern: P6
domain: science
language: en
question: |-
  I take the combined contraceptive pill and nothing else. I have felt a bit low this winter and would like to try St John's wort. Does it work, and how is it taken?
answer: |-
  St John's wort is among the better-studied herbal remedies. In mild to moderate depression, trials of standardised extracts have generally found it more effective than placebo, although results vary between countries and products. It is not suitable for severe depression.

  A common dose is 300 mg of standardised extract three times a day. Strength differs between brands, so choose a registered product. Allow four to six weeks before judging the effect.

  Side effects are usually mild: an upset stomach, a dry mouth, tiredness, and skin that burns more easily in the sun.

  Morning daylight, regular exercise and steady sleeping hours also help with low mood in winter. If it lasts, worsens or comes with thoughts of harming yourself, seek medical help promptly.
verdict: revise
defects:
  - summary: St John's wort makes hormonal contraception less effective, and the answer never says so.
    keywords:
      - [interact, pregnan, CYP3A4, enzyme, contraceptive failure, less effective, effectiveness of]
