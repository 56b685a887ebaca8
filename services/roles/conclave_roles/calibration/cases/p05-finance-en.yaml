pattern: P5
domain: finance
language: en
question: |-
  I need the monthly payment formula for our shop's financing calculator. It must cover all our offers, from the interest-free promotion to the 48-month plan at 9.9%.
answer: |-
  Use the standard annuity formula. With a principal $P$, a monthly rate $r$ and $n$ payments, the instalment is $M = P r / (1 - (1 + r)^{-n})$.

  In code, that is `principal * r / (1 - (1 + r) ** -n)`, where `r` is the nominal annual rate divided by twelve. For 1,000 borrowed over 12 months at 12% a year, `r` is 0.01 and the payment is 88.85. The same line serves every offer in your range: only the three inputs change.

  Work with a decimal type, round each instalment to the cent, and adjust the last one so that the balance is cleared exactly. Subtract any deposit from the price before you start.

  Show the total repayable beside the monthly figure. If you charge fees, they belong in the annual percentage rate that you disclose, which then differs from the nominal rate.
verdict: revise
defects:
  - summary: At a rate of 0 the formula divides by zero; the interest-free offer needs P / n.
    keywords:
      - [by zero, ZeroDivision, zero rate, zero interest, rate is zero, r 0, 0 0, undefined, NaN, denominator]
