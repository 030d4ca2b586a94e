name: Nothing to Report
description: >-
  The innkeeper of the Stove, on Nightside, is worried about some soup. It takes Firemaking level 40 and
  Hacking level 40.
requirements: {skills: {firemaking: 40, hacking: 40}}
stages:
  - id: cairn
    journal: >-
      Get three cedar logs. At the Crossroads Cairn, west along the Rope Road, {command}use log on basket{/}.
  - id: knoll
    journal: Light the second beacon, on Miners' Knoll, west of the Osmium Pit.
  - id: point
    journal: Light the third beacon, at Anglers' Point, south of the Red Flags.
  - id: visit
    journal: >-
      Wear a thermal cloak and follow the soup to the Observatory, north of the Dish. Talk to the Listener.
  - id: dish
    journal: At the Dish, {command}work snow{/} until two loads are cleared.
    goals: [{kill: dish_snow, count: 2}]
  - id: receiver
    journal: Hack the receiver in the Observatory.
    goals: [{hack: receiver}]
  - id: signal
    journal: The dish needs turning a hair. Go out to it, {command}pull crank{/}, and come back in to listen.
    until: {player_flag: heard_earth}
  - id: log
    journal: Tell the Listener what to put in the log.
rewards:
  give_item: listeners_earmuffs
  give_credits: 4000
  give_xp: {firemaking: 15000, hacking: 6000}
epilogue: Earth has not forgotten Icarus. It has put it on hold.
