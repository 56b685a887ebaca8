# Model-written and model-labelled. The bodies, texts and figures are fictional.
sources:
  - title: Harwick Borough parking permit scheme
    text: |
      A household may hold up to two permits. The first costs £60 a year and the second £140.
      Holders of a disability badge pay nothing for their first permit.
      A permit is not valid for a vehicle longer than six metres.
      An applicant who is refused may appeal to the parking adjudicator within 28 days of receiving the decision.
    claims:
      - {label: supported, kind: calculation, claim: "At the standard rates, two Harwick parking permits cost a household £200 a year in total."}
      - {label: supported, kind: unit, claim: "Someone refused a Harwick permit has four weeks from receiving the decision to appeal."}
      - {label: contradicted, kind: figure, claim: "A household's first Harwick parking permit costs £140 a year."}
      - {label: partial, kind: scope, claim: "Harwick parking permits are all free for holders of a disability badge."}
  - title: Nimbrel hosting service level agreement
    text: |
      Nimbrel commits to a monthly availability of 99.9%, not counting maintenance announced 72 hours ahead.
      If it misses that level, the customer receives a credit of 10% of the monthly fee, provided that it asks within 30 days of the end of the month.
      Credits are deducted from later invoices and are never paid in cash.
      The customer may terminate the contract after three consecutive months below the level.
    claims:
      - {label: supported, kind: unit, claim: "Maintenance that Nimbrel announces three days ahead does not count against its availability."}
      - {label: supported, kind: paraphrase, claim: "A Nimbrel service credit lowers a future bill; it cannot be taken as money."}
      - {label: partial, kind: condition, claim: "Any month below 99.9% earns a Nimbrel customer a credit of 10% of the fee."}
      - {label: contradicted, kind: obligation, claim: "The customer must terminate the Nimbrel contract after three consecutive months below the level."}
  - title: Calder Foundation research grant conditions
    text: |
      The host institution, not the investigator, signs the grant agreement and submits the accounts.
      Overheads may not exceed 15% of direct costs.
      The investigator must send a final report within six months of the project's end date.
      The last tenth of the grant is withheld until the Foundation has approved that report.
      Equipment bought with the grant belongs to the host institution.
    claims:
      - {label: supported, kind: merged, claim: "Calder pays the end of a grant only once it has approved the investigator's final report."}
      - {label: supported, kind: negation, claim: "The Calder Foundation does not own the equipment that its grants pay for."}
      - {label: contradicted, kind: actor, claim: "The investigator signs the Calder grant agreement."}
      - {label: contradicted, kind: bound, claim: "Overheads on a Calder grant must be at least 15% of direct costs."}
  - title: Tessaly Instruments annual results
    text: |
      Revenue rose to $487.3 million, from $452.0 million a year earlier.
      The laboratory division grew by 12%, while the marine division shrank by 4%.
      Net debt fell to $61 million after the sale of the Dunmore plant.
      The board has proposed a dividend of 42 cents a share, subject to the shareholders' vote in May.
    claims:
      - {label: supported, kind: figure, claim: "Tessaly's revenue reached about $490 million."}
      - {label: supported, kind: paraphrase, claim: "Tessaly owed less, net, once it had disposed of its Dunmore factory."}
      - {label: contradicted, kind: negation, claim: "Neither of Tessaly's laboratory and marine divisions shrank."}
      - {label: partial, kind: addition, claim: "Tessaly's laboratory division grew by 12% on strong demand from Asia."}
  - title: The Alvena trial of an exercise programme for knee pain
    text: |
      The trial assigned 340 adults over 60 at random to supervised exercise or to a leaflet of advice.
      After twelve weeks, pain scores were lower in the exercise group.
      After one year the two groups no longer differed.
      People who had had knee surgery were excluded. No serious adverse event occurred in either group.
    claims:
      - {label: supported, kind: merged, claim: "In the Alvena trial, the benefit of exercise seen at 12 weeks had gone after a year."}
      - {label: supported, kind: negation, claim: "None of the Alvena participants had previously had a knee operation."}
      - {label: partial, kind: scope, claim: "The Alvena trial found that supervised exercise eases knee pain at twelve weeks in adults of any age."}
      - {label: absent, kind: not_said, claim: "The Alvena exercise group took fewer painkillers than the leaflet group."}
  - title: Quillon 4.0 release notes
    text: |
      Quillon 4.0 requires a 64-bit system. Version 3 will receive security fixes until 30 June 2027.
      The default request timeout drops from 120 seconds to 45 seconds. The connection timeout stays at 10 seconds.
      Failed requests are now retried twice, but only if they are marked as idempotent.
      The XML exporter is deprecated and will be removed in version 5.
    claims:
      - {label: supported, kind: unit, claim: "Before Quillon 4.0, a request timed out after two minutes by default."}
      - {label: supported, kind: paraphrase, claim: "Quillon 4.0 still ships the XML exporter, though its use is discouraged."}
      - {label: contradicted, kind: figure, claim: "In Quillon 4.0 the default request timeout is 10 seconds."}
      - {label: partial, kind: condition, claim: "Quillon 4.0 retries every failed request twice."}
  - title: Marlowe Court residential tenancy terms
    text: |
      The tenant may end the tenancy with one month's written notice. The landlord must give three months' notice.
      The landlord may enter the flat on 24 hours' notice, or without notice in an emergency.
      The deposit is returned within ten working days of the final inspection.
      Rent is £950 a month and may be reviewed once a year.
    claims:
      - {label: supported, kind: calculation, claim: "The yearly rent at Marlowe Court comes to £11,400."}
      - {label: supported, kind: negation, claim: "In an emergency, the Marlowe Court landlord need not warn the tenant before coming in."}
      - {label: contradicted, kind: actor, claim: "The Marlowe Court landlord may end the tenancy with one month's written notice."}
      - {label: contradicted, kind: starting_point, claim: "The Marlowe Court deposit is returned within ten working days of the tenant's notice."}
  - title: Ostrava Road clinic records policy
    text: |
      Patient records are kept for eight years after the last visit.
      A patient may ask for a copy, which the clinic must supply free of charge within twenty days.
      Staff must report a suspected breach to the privacy officer on the day that they discover it.
      The privacy officer decides whether to notify the regulator.
    claims:
      - {label: supported, kind: figure, claim: "The clinic has 20 days to give patients a copy of their record, at no cost."}
      - {label: supported, kind: merged, claim: "Clinic staff tell the privacy officer of a suspected breach, and the officer chooses whether the regulator hears of it."}
      - {label: contradicted, kind: unit, claim: "The clinic keeps patient records for eight months after the last visit."}
      - {label: absent, kind: not_said, claim: "The clinic's patient records are encrypted when stored."}
  - title: Brennock Water quality report
    text: |
      | Site | Nitrate, mg/l | Samples |
      | Eastmoor | 18 | 52 |
      | Kiln Lane | 43 | 104 |
      The limit for nitrate is 50 mg/l, and no sample exceeded it.
      Kiln Lane is sampled more often because it draws from farmland. The company may close a site whose readings approach the limit.
    claims:
      - {label: supported, kind: figure, claim: "Brennock Water took 104 samples at Kiln Lane."}
      - {label: supported, kind: paraphrase, claim: "Every Brennock Water sample stayed within the nitrate limit."}
      - {label: contradicted, kind: obligation, claim: "Brennock Water is required to close a site whose nitrate readings approach the limit."}
      - {label: absent, kind: not_said, claim: "Nitrate at Kiln Lane has fallen since the previous report."}
  - title: Penhallow College examination rules
    text: |
      A student passes a module with a mark of at least 40.
      A student who fails may sit the examination again once, and the new mark is capped at 40.
      The cap does not apply when the first attempt was missed through certified illness.
      Marks cannot be appealed on grounds of academic judgement, only for an error of procedure.
    claims:
      - {label: supported, kind: merged, claim: "A Penhallow student who missed an examination through certified illness can score above 40 at the next sitting."}
      - {label: supported, kind: paraphrase, claim: "At Penhallow, a procedural mistake is the sole basis for challenging a mark."}
      - {label: contradicted, kind: bound, claim: "A Penhallow student who fails and resits is guaranteed a mark of at least 40."}
      - {label: contradicted, kind: negation, claim: "Penhallow students can appeal a mark on grounds of academic judgement."}
