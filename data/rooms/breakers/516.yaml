name: Mail Ship Ramp
description: >-
  The packet Reasonable Dispatch stands on her legs, pillar-box red and quite whole. Interfering with the mail
  is an offence, and the breakers have their standards.
area: Breakers' Field
map_symbol: "+"
color: "89"
landmarks: [mailship]
exits:
  north: 513
  south: 517
  east: 510
  west: 521
objects:
  - name: packet
    aliases: [ship]
    description: She landed at ten past two on the Tuesday. The chocks are still waiting to be signed for.
    hidden: true
