name: tram
aliases: [conductor]
color: "2D"
description: >-
  One green carriage, with a conductor painted on the inside of the door and a grille for his mouth. Guests
  ride free. Type {command}talk tram{/} to name a stop.
inroom_description: A {object}tram{/} waits with its door open. Type {command}talk tram{/} to ride.
use:
  action:
    message: The conductor wants to be told where. Type {command}talk tram{/}.
talk:
  nodes:
    start:
      message: >-
        "Any more fares," says the conductor, who has never been given one. "Where to?"
      options:
        - text: Central Market.
          condition: {in_room: 21, not: true}
          goto: market
        - text: The Cistern.
          condition: {in_room: 202, not: true}
          goto: cistern
        - text: The Arboretum.
          condition: {in_room: 402, not: true}
          goto: arboretum
        - text: Breakers' Field.
          condition: {in_room: 502, not: true}
          goto: breakers
        - text: Meridian Station.
          condition: {in_room: 1009, not: true}
          goto: meridian
        - text: I'll walk.
          end: true
    market:
      message: The tram grinds in between the awnings. "Market. Mind the hens."
      action: {teleport: 21}
    cistern:
      message: The tram rattles out over the water. "Waterside Halt. Mind the hooks."
      action: {teleport: 202}
    arboretum:
      message: Leaves scrape along both sides. "Arboretum. Keep your arms."
      action: {teleport: 402}
    breakers:
      message: The tram runs down an avenue of tail fins. "Breakers' Field. Change here for Earth."
      action: {teleport: 502}
    meridian:
      message: The tram slides in under the glass roof. "Meridian. Mind the gap, and thank the man."
      action: {teleport: 1009}
