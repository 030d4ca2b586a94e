entries:
  - {item: credits, weight: 16, quantity: 6000-12000}
  - {table: gear_90, weight: 10}
  - {item: family_silver, weight: 9, quantity: 2-4}
  - {item: solar_charge, weight: 9, quantity: 50-110}
  - {item: core, weight: 7, quantity: 3}
  - {item: uncut_noonstone, weight: 5, quantity: 2}
  - {item: saffron_feast, weight: 5, quantity: 3}
  - {item: stewards_keys, weight: 1}
  - {item: house_deck, weight: 1}
