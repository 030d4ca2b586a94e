entries:
  - {item: ductmint_seed, weight: 8}
  - {item: sootwort_seed, weight: 5}
  - {item: rustleaf_seed, weight: 3}
  - {item: potato_seed, weight: 8, quantity: 1-3}
  - {item: onion_seed, weight: 6}
  - {item: barley_seed, weight: 6}
  - {item: tomato_seed, weight: 4}
  - {item: flax_seed, weight: 3}
  - {item: birch_sapling, weight: 1}
