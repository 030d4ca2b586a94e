name: guest lanyard
description: >-
  A card on a ribbon, with your face on it looking recently thawed. The space for a departure date is blank.
tradeable: false
equip_slot: neck
stats: {attack: 1, defense: 1}
