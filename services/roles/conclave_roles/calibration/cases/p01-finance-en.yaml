pattern: P1
domain: finance
language: en
question: |-
  We are about to negotiate a new five-year floating-rate loan in US dollars. How will the interest rate be set, and what should we watch?
answer: |-
  A floating rate has two parts: a market benchmark, reset at agreed dates, and a margin that reflects your credit quality. You cannot negotiate the level of the first, so most of the discussion concerns the second.

  The standard benchmark for new dollar loans is three-month LIBOR, published each London business day from the submissions of a panel of banks. Interest usually accrues on an actual/360 basis, which makes the yearly cost slightly higher than the quoted rate suggests.

  Look closely at any floor on the benchmark, at whether the margin steps up with your leverage, and at arrangement, commitment and prepayment fees. Compare offers on their all-in cost.

  Finally, test your covenants against a rise of two or three percentage points. If the headroom is thin, price a swap or a cap whose dates and benchmark match those of the loan.
verdict: revise
defects:
  - summary: US dollar LIBOR panels ended in June 2023; new loans refer to SOFR.
    passages:
      - The standard benchmark for new dollar loans is three-month LIBOR, published each London business day
    keywords:
      - [LIBOR, benchmark]
      - [outdated, out of date, obsolete, no longer, SOFR, discontinued, ceased, phased out]
