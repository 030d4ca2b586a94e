entries:
  - {item: copper_ore, weight: 8}
  - {item: iron_ore, weight: 5}
  - {item: carbon_ore, weight: 3}
  - {item: tin_ore, weight: 8}
  - {item: silver_ore, weight: 1}
