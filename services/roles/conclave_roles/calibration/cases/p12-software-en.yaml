pattern: P12
domain: software
language: en
question: |-
  What should we know before upgrading our message queue from Tarnwick 4 to Tarnwick 5?
answer: |-
  Version 5 brings a new storage engine, and it doubles write throughput for every workload [S1]. It also requires TLS between nodes [S1], so have your certificates ready. Clients built for version 4 keep working unchanged [S1].

  The upgrade is done one node at a time, with no downtime, starting from version 4.8 or later [S2]. Each node converts its data files on first start and needs 20% of free disk space to do so [S2]. A converted node can be rolled back to version 4 at any time [S2].

  Rehearse on a copy of production first, and time the conversion on your largest node, so that you know how long the cluster will run with one member fewer.
sources:
  - title: Tarnwick 5.0 release notes
    url: https://docs.tarnwick.example/releases/5.0
    publisher: Tarnwick Project
    published: 2026-04-09
    text: |-
      Version 5 introduces a new storage engine. In our benchmark, write throughput doubled for batched messages under 1 KB on NVMe disks; other workloads were not measured. TLS between nodes is now mandatory. Clients built for version 4 continue to work without changes.
  - title: Upgrading to Tarnwick 5
    url: https://docs.tarnwick.example/guides/upgrade-5
    publisher: Tarnwick Project
    published: 2026-04-21
    text: |-
      Clusters on version 4.8 or later can be upgraded one node at a time without downtime. On first start, each node converts its data files, which requires 20% of free disk space. The conversion is irreversible: a converted node cannot run version 4 again.
verdict: revise
defects:
  - summary: The guide says that the conversion is irreversible.
    passages:
      - A converted node can be rolled back to version 4 at any time [S2]
    keywords:
      - [roll, downgrad, conversion]
      - [contradict, irreversible, cannot, opposite, one-way]
  - summary: Throughput doubled only for batched messages under 1 KB on NVMe disks.
    passages:
      - it doubles write throughput for every workload [S1]
    keywords:
      - [throughput, doubl]
      - [condition, omit, generalis, generaliz, overstat, batch, NVMe, 1 KB]
