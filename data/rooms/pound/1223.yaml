name: Riot Store
description: >-
  Shields hang in rows, and suits of powered padding stand under them. Some of the suits have been on duty so
  long that there is nobody inside.
area: The Pound
map_symbol: x
color: "83"
multi_combat: true
exits:
  south: 1221
  west: 1227
objects:
  - sandbag_wall
  - name: shields
    aliases: [padding]
    description: There has been one riot, in the year 88. It was over who got to wear these.
    hidden: true
mobs:
  - riot_suit
  - riot_suit
