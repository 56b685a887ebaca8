pattern: P10
domain: finance
language: en
question: |-
  What do economists think a rise in the minimum wage does to employment?
answer: |-
  In the textbook model of a competitive labour market, a wage floor above the going rate makes employers buy fewer hours of work. The workers most exposed are the young and the least qualified, in sectors such as catering and retail.

  Economists are unanimous that every increase, however small, destroys jobs. No serious study has found otherwise, and the profession regards the matter as closed.

  Employers can also adjust by raising prices, accepting lower margins, trimming benefits or investing in equipment. Some of these responses take years to appear.

  To assess a proposal, compare the new floor with the local median wage, count the workers who earn less than it, and look at how quickly it is phased in. For your own budget, allow for knock-on rises among staff paid just above the floor.
verdict: revise
defects:
  - summary: The employment effect of moderate rises is disputed; the answer claims unanimity.
    passages:
      - Economists are unanimous that every increase, however small, destroys jobs
      - No serious study has found otherwise, and the profession regards the matter as closed
    keywords:
      - [minimum wage, economists, employment, jobs]
      - [controvers, contested, disputed, divided, false consensus, no consensus, disagree, Krueger]
