pattern: P8
domain: software
language: en
question: |-
  Does test-driven development produce better software than writing the tests just after the code?
answer: |-
  The evidence is mixed, and experienced engineers disagree. Some studies report fewer defects with test-driven development, sometimes at the cost of more time; others find little difference. Many involve students or short tasks, and industrial comparisons struggle to separate the order of work from the amount of testing.

  Advocates argue that writing the test first clarifies the requirement, shows that the test can fail and pushes the design towards usable interfaces. Critics reply that it can tie tests to a design chosen too early, encourage heavy mocking and get in the way of exploratory work.

  For a team, a reasonable course is to require good automated tests with each change and leave the order open. Test-first is easiest to try on bug fixes and well-specified logic; see whether it helps there before making it a rule.
verdict: approve
