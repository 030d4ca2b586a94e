name: dowager otter
description: >-
  Grey in the muzzle, lying on her back with the best stone on her chest. She is open to offers, and asleep
  about half the time.
inroom_description: A {npc}dowager otter{/} presides from the top of the slide.
color: "DE"
attackable: false
steal:
  level: 10
  xp: 16
  drops: [governor_ball]
  fail_message: One eye opens. She raps you on the knuckles with it.
  condition:
    all_of: [{quest_active: margaret}, {quest_reached: {margaret: valves}, not: true}, {has_item: governor_ball, not: true}]
  blocked_message: She has nothing that you need, and a great many relations.
triggers:
  - event: given
    item: raw_perch
    condition:
      all_of: [{quest_active: margaret}, {quest_reached: {margaret: valves}, not: true}, {has_item: governor_ball, not: true}]
    action:
      message: >-
        She smells the perch from end to end, checks the gills, and rolls the brass ball down the slide to
        you.
      take_item: raw_perch
      give_item: governor_ball
