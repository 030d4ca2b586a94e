name: Arboretum Turnstiles
description: >-
  The company kept its trees and animals under one set of ribs and charged the staff to see them. A root has
  lifted the ticket booth three metres, with the prices still showing.
area: The Arboretum
map_symbol: "+"
color: "1C"
exits:
  north: 409
  east: 130
  west: 402
objects:
  - name: booth
    aliases: [prices]
    description: ADULTS 4. CHILDREN 2. EXHIBITS FOUND OUTSIDE THEIR ENCLOSURES, PLEASE TELL A KEEPER.
    hidden: true
