entries:
  - {item: nickel_ore, weight: 8}
  - {item: cobalt_ore, weight: 5}
  - {item: titanium_ore, weight: 3}
  - {item: gold_ore, weight: 2}
