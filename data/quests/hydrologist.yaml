name: Tea for the Hydrologist
description: >-
  Someone in the Intake Tower, in the middle of the Cistern, has been asking for tea. It takes Hacking level
  5.
requirements: {skills: {hacking: 5}}
stages:
  - id: tea
    journal: >-
      Buy a tea brick at the Corner Shop in the Terraces and bring it to the hydrologist at the Intake Tower.
  - id: gauges
    journal: >-
      Find the gauges at Cistern Head, the Eel Grating and Dam Walk, and {command}look gauge{/} at each.
      Remember the figures.
    until:
      all_of: [{player_flag: read_level_gauge}, {player_flag: read_outflow_gauge}, {player_flag: read_leak_gauge}]
  - id: sum
    journal: >-
      At the Intake Tower, {command}say{/} how many hands of water have gone without being drunk or leaking.
  - id: meter
    journal: Hack the unmarked meter in the Caisson, below the Deep End.
    goals: [{hack: unlisted_meter}]
  - id: choice
    action:
      message: >-
        The meter gives up its orders. NINE HANDS TO OUTER GLAZING, AS MIST, EACH NOON. INCREASE AS NEEDED. DO
        NOT TROUBLE THE GUESTS.
    journal: Tell the hydrologist where the water goes.
rewards:
  give_credits: 200
  give_xp: {fishing: 1200, hacking: 600}
epilogue: The missing water is cooling the roof, and there is less of it each Noon.
