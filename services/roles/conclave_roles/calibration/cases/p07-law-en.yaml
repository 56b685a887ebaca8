pattern: P7
domain: law
language: en
question: |-
  Under the EU GDPR, what is the difference between a controller and a processor?
answer: |-
  A controller decides why and how personal data is processed. A processor handles the data on a controller's behalf. Both are defined in Article 4.

  The controller carries the main duties: having a lawful basis, informing people, answering their requests and, where required, notifying the supervisory authority of a breach. The processor must act on documented instructions, keep the data secure, obtain authorisation before using a sub-processor and tell the controller of a breach without undue delay. Article 28 requires a contract or other binding legal act between them.

  The roles follow the facts rather than the labels in that contract. A processor that uses the data for purposes of its own becomes a controller for that processing, and two organisations that decide purposes and means together are joint controllers under Article 26.
verdict: approve
