name: A Soft Spot
description: >-
  Somebody is spoiling the test pieces at Plate and Edge, in Foundry Row, and each smith blames the other.
  Talk to Plate.
stages:
  - id: ask
    journal: Ask Edge, the ore clerk at the Ore Dock and the landlady of the Quench what they know.
    until: {all_of: [{player_flag: soft_edge}, {player_flag: soft_clerk}, {player_flag: soft_landlady}]}
  - id: search
    journal: >-
      Whoever it is goes out to Cinder Lane, north of the Slag Gate. Go and {command}look ashes{/} there.
    until: {player_flag: soft_ashes}
  - id: accuse
    journal: >-
      The culprit buys charcoal, is left-handed, gets through a coal hatch and was not in the pub. Look at the
      people in the shop, and give Plate a name.
  - id: wick
    journal: Have it out with Wick, the apprentice at Plate and Edge.
rewards:
  message: Both smiths insist on showing you how it should be done, at the same time.
  give_credits: 300
  give_item: steel_sword
  give_xp: {smithing: 900}
epilogue: Wick was softening both sides' work, so that neither would win the shop.
