entries:
  - {item: credits, weight: 10, quantity: 900-2000}
  - {table: gear_50, weight: 7}
  - {table: gear_60, weight: 4}
  - {item: titanium_ore, weight: 6, quantity: 3-6}
  - {item: platinum_ore, weight: 4, quantity: 2-4}
  - {table: gems_high, weight: 4}
  - {item: processor, weight: 3, quantity: 2}
  - {item: ninety_drill, weight: 1}
  - {item: ninety_lamp, weight: 1}
