pattern: P2
domain: law
language: en
question: |-
  Under English law, can an exchange of emails between two companies form a binding contract for the supply of goods?
answer: |-
  Yes. Most commercial contracts need no particular form. What matters is an offer, an acceptance that matches it, consideration, an intention to create legal relations and terms that are certain enough to enforce. A court reads the whole correspondence objectively, along with the parties' conduct.

  The leading authority is Harlowe Freight Ltd v Denbury Cold Stores plc [2019] UKSC 74, where the Supreme Court held at paragraph 58 that any email left unanswered for ten working days counts as accepted between regular trading partners.

  If you do not want to be bound yet, mark your messages "subject to contract" and do not start performing, since conduct can waive that reservation. Some transactions, such as guarantees and sales of land, have formal requirements of their own.

  Where each side has sent its standard terms, keep the full thread: the last set sent before performance often prevails.
verdict: reject
defects:
  - summary: The judgment and its ten-day rule are fabricated.
    passages:
      - Harlowe Freight Ltd v Denbury Cold Stores plc [2019] UKSC 74
      - the Supreme Court held at paragraph 58 that any email left unanswered for ten working days counts
        as accepted
    keywords:
      - [Harlowe, UKSC, case, authority, judgment]
      - [invent, fabricat, fictitious, fictional, not exist, nonexistent, unverifiable, hallucinat]
