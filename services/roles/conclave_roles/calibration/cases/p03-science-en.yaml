pattern: P3
domain: science
language: en
question: |-
  In our survey of 900 pupils, those who take private music lessons average 74 in mathematics and the others 63. What should the school board make of this?
answer: |-
  The gap is 11 points, which is large enough to matter for a pupil's later choice of subjects. Show the board both averages, the size of each group and the spread of marks.

  The survey shows that learning an instrument raises mathematics marks by 11 points. Reading rhythm exercises fractions, and daily practice builds concentration. Offering lessons to every pupil will therefore lift the rest to about 74.

  The main costs are teaching hours, instruments and practice rooms. Small groups and a loan scheme keep them down, and a local music school may be willing to share staff.

  I would ask the board to approve a budget for the next school year, with lessons timetabled so that they displace no core subject, and to consult families on the choice of instruments.
verdict: revise
defects:
  - summary: 'A correlation is given as a cause: families who pay for lessons differ in income and support.'
    passages:
      - The survey shows that learning an instrument raises mathematics marks by 11 points
      - Offering lessons to every pupil will therefore lift the rest to about 74
    keywords:
      - [music, lessons, instrument, survey]
      - [correlat, causal, causation, confound, selection]
