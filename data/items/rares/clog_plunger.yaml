name: Mother Clog's plunger
description: Drawn from deep inside Mother Clog, along with the glove of the last person to try it.
value: 1200
requirements: {attack: 25}
equip_slot: weapon
stats: {crush_attack: 35, strength: 33}
color: "D5"
weapon_type: club
attack_type: crush
speed: 4
