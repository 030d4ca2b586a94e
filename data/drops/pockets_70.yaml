entries:
  - {item: credits, weight: 40, quantity: 73-220}
  - {item: share_certificate, weight: 3}
  - {table: seeds_high, weight: 3}
  - {item: heat_stim_1, weight: 3}
  - {item: sapphire_ring, weight: 1}
