name: stim stall
description: Confiscated vials stand in racks, for sale back to their owners.
color: "B3"
steal:
  level: 70
  xp: 106
  ticks: 4
  success: {base: 0.7, per_level: 0.004, cap: 0.82}
  respawn_ticks: 6
  damage: 1-7
  stun_ticks: 5
  fail_message: A vial bursts in your sleeve, and it is not one of the nice ones.
  drops:
    - {table: herbs_mid, weight: 6}
    - {table: herbs_high, weight: 4}
    - {item: battery_stim_3, weight: 3}
    - {item: restore_stim_3, weight: 2}
    - {item: combat_stim_1, weight: 2}
