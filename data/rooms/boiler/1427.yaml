name: Ignition Gallery
description:
  - text: >-
      A balcony looks down the throat of an engine, blued with heat and still ticking. The stars at the far
      end are slightly different ones.
    condition: {player_flag: ending, value: engine}
  - text: >-
      A balcony looks down the throat of an engine that has never been lit. Stars show at the far end, in a
      circle the size of a coin.
area: The Boiler
map_symbol: "#"
color: "C4"
landmarks: [ignition]
exits:
  east: 1426
objects:
  - firing_desk
  - name: throat
    aliases: [stars]
    description:
      - text: The protective film has gone.
        condition: {player_flag: ending, value: engine}
      - text: The protective film is still on.
    hidden: true
