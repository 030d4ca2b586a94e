name: wall safe
description: A round door with a dial for show and a keyhole for use. A lockpick will do, in good hands.
color: "B3"
steal:
  level: 50
  xp: 113
  tool_type: lockpick
  ticks: 6
  success: {base: 0.6, per_level: 0.004, cap: 0.72}
  respawn_ticks: 7
  damage: 1-6
  stun_ticks: 5
  fail_message: The dial is live.
  drops:
    - {item: credits, weight: 10, quantity: 60-160}
    - {item: pocket_watch, weight: 4}
    - {table: gems_mid, weight: 2}
    - {item: share_certificate, weight: 1}
