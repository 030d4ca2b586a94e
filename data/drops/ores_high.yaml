entries:
  - {item: tungsten_ore, weight: 8}
  - {item: iridium_ore, weight: 5}
  - {item: osmium_ore, weight: 3}
  - {item: helion_ore, weight: 2}
  - {item: platinum_ore, weight: 3}
