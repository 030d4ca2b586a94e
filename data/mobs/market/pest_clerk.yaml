name: pest clerk
description: >-
  A young man with a peg on his nose and a form for everything with more than two legs. He gives Assassin
  contracts to beginners.
inroom_description: The {npc}pest clerk{/} sits at the desk, handing out contracts.
color: "DE"
attackable: false
handler:
  points: 1
  contracts:
    - {mob: scrap_rat, count: 8-15, weight: 3}
    - {mob: hen, count: 8-12, weight: 2}
    - {mob: duck, count: 8-12}
    - {mob: goat, count: 10-18, weight: 2}
    - {mob: rock_mite, count: 10-20, weight: 2}
    - {mob: bin_fox, count: 10-18}
    - {mob: mud_crab, count: 10-18}
talk:
  nodes:
    start:
      message: >-
        "The Office wants fewer of things. Type {command}contract new{/}, kill what's on it, and it counts
        towards Assassin. I don't choose them. Somebody complained about hens."
