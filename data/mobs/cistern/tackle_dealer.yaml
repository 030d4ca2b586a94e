name: tackle dealer
description: >-
  Her hat has so many hooks in it that she has not been able to take it off since her wedding. Type
  {command}list{/} to see her stock.
inroom_description: The {npc}tackle dealer{/} looks out of the hatch.
color: "DE"
attackable: false
shop:
  buys_anything: false
  items:
    - hand_net
    - pine_rod
    - {id: alder_rod, stock: 5}
    - crayfish_pot
    - {id: harpoon, stock: 5}
    - {id: bait, stock: 1000, restock_ticks: 5}
    - {id: feather, stock: 500, restock_ticks: 5}
    - {id: raw_minnow, stock: 0}
    - {id: raw_perch, stock: 0}
    - {id: raw_carp, stock: 0}
    - {id: raw_trout, stock: 0}
    - {id: raw_crayfish, stock: 0}
    - {id: raw_eel, stock: 0}
    - {id: raw_catfish, stock: 0}
    - {id: raw_sturgeon, stock: 0}
talk:
  nodes:
    start:
      message: >-
        "Rod and bait for most things. Perch off the jetty, carp in the shallows, trout under the falls, eels
        at the grating, catfish off the raft. Crayfish want a pot. Sturgeon want a harpoon, and you want a
        will."
