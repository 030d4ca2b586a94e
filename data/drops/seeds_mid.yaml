entries:
  - {item: dripmoss_seed, weight: 8}
  - {item: feverbell_seed, weight: 5}
  - {item: blue_sorrel_seed, weight: 3}
  - {item: bean_seed, weight: 8}
  - {item: pepper_seed, weight: 5}
  - {item: squash_seed, weight: 3}
  - {item: rubber_sapling, weight: 2}
  - {item: ironbark_sapling, weight: 1}
