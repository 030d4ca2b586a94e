name: Lagging Loft
description: >-
  Grey wool hangs from the ducts in sheets, and has been chewed into nests. Everything that lives here is bald
  and very warm.
area: The Boiler
map_symbol: x
color: "83"
exits:
  east: 1404
  west: 1407
objects:
  - name: wool
    aliases: [nests]
    description: A label says that it is perfectly safe unless disturbed. It has been disturbed.
    hidden: true
mobs:
  - bald_rat
  - bald_rat
