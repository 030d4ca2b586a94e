name: Substation
description: >-
  Transformers hum in a cage, each as big as a cow and about as warm. Loose hair stands on end from the gate
  onwards.
area: Meridian Station
map_symbol: "%"
color: "89"
exits:
  south: 1022
  east: 1024
objects:
  - dead_motor
  - name: transformers
    aliases: [cage]
    description: >-
      Nobody knows where the current comes from. The cable goes into the ground heading for the Slags.
    hidden: true
