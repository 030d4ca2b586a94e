entries:
  - {item: credits, weight: 8, quantity: 200-500}
  - {table: gear_20, weight: 6}
  - {table: gear_30, weight: 4}
  - {item: silver_spoon, weight: 5, quantity: 2-5}
  - {table: herbs_mid, weight: 4}
  - {table: gems_mid, weight: 3}
  - {item: clog_plunger, weight: 1}
  - {item: grease_cloak, weight: 1}
