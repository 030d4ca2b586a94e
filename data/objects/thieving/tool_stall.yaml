name: tool stall
description: Every tool has its outline painted on the board, so it is best to be gone quickly.
color: "B3"
steal:
  level: 45
  xp: 61
  ticks: 4
  success: {base: 0.7, per_level: 0.004, cap: 0.82}
  respawn_ticks: 5
  damage: 1-5
  stun_ticks: 5
  fail_message: You take hold of a saw by the wrong edge.
  drops:
    - {item: nails, weight: 4, quantity: 15-40}
    - {item: hinge, weight: 4}
    - {item: lockpick, weight: 2}
    - {item: steel_pickaxe, weight: 2}
    - {item: steel_axe, weight: 2}
    - {item: invar_prybar, weight: 2}
    - {item: fine_lockpick, weight: 1}
