name: Hunters' Lodge
description: >-
  A bus without wheels has been fitted with bunks and a stove. The Pest Office keeps a desk in the driver's
  seat.
area: The Slags
map_symbol: P
color: "83"
landmarks: [lodge]
exits:
  north: 1101
  south: 1115
  east: 1114
objects:
  - range
  - charging_post
  - name: bunks
    aliases: [bus]
    description: The heads mounted along the luggage rack include a vacuum cleaner.
    hidden: true
  - name: old hound
    description:
      - text: Asleep on the best bunk with her castor in the air, going round.
        condition: {player_flag: old_hound, value: lodge}
mobs:
  - pest_warden
