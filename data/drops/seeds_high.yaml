entries:
  - {item: nightcap_seed, weight: 8}
  - {item: frostlace_seed, weight: 5}
  - {item: glowroot_seed, weight: 3}
  - {item: waxflower_seed, weight: 2}
  - {item: coffee_seed, weight: 8}
  - {item: melon_seed, weight: 5}
  - {item: peach_seed, weight: 3}
  - {item: saffron_seed, weight: 2}
  - {item: frostlarch_sapling, weight: 1}
