entries:
  - {item: credits, weight: 14, quantity: 2500-5500}
  - {table: gear_70, weight: 9}
  - {table: gear_80, weight: 5}
  - {item: arc_charge, weight: 8, quantity: 40-90}
  - {item: rimesteel_bar, weight: 6, quantity: 2-4}
  - {item: core, weight: 5, quantity: 2}
  - {item: overcharge_stim_3, weight: 3}
  - {item: stokers_shovel, weight: 1}
  - {item: stokers_gauntlets, weight: 1}
