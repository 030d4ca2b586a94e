name: evidence locker
description: Everything in it has a label, a number and no prospect of a trial. It needs a lockpick.
color: "B3"
steal:
  level: 60
  xp: 143
  tool_type: lockpick
  ticks: 6
  success: {base: 0.6, per_level: 0.004, cap: 0.72}
  respawn_ticks: 8
  damage: 1-7
  stun_ticks: 5
  fail_message: A dye pack goes off, with some force.
  drops:
    - {item: credits, weight: 8, quantity: 90-220}
    - {table: charges_mid, weight: 4}
    - {table: gear_40, weight: 1}
    - {table: herbs_high, weight: 3}
    - {item: share_certificate, weight: 2}
