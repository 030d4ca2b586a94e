name: works wagon
aliases: [wagon, driver]
description: >-
  A flat ore wagon with a bench nailed on and a driver asleep at one end. It serves the east side, free. Type
  {command}talk wagon{/} to ride.
inroom_description: A {2D}works wagon{/} waits on the narrow-gauge line.
talk:
  nodes:
    start:
      message: The driver lifts his hat off his face. "Where to?"
      options:
        - text: Meridian Station.
          condition: {in_room: 1009, not: true}
          goto: to_1009
        - text: Foundry Row.
          condition: {in_room: 807, not: true}
          goto: to_807
        - text: The Pound.
          condition: {in_room: 1201, not: true}
          goto: to_1201
        - text: The Boiler hatch.
          condition: {in_room: 1129, not: true}
          goto: to_1129
        - text: The Last Shade.
          condition: {in_room: 1301, not: true}
          goto: to_1301
        - text: Nowhere, thanks.
          end: true
    to_1009:
      message: The wagon creeps in behind Platform One, like a servant.
      action: {teleport: 1009}
    to_807:
      message: The wagon rolls towards the chimneys and stops by hitting the gate.
      action: {teleport: 807}
    to_1201:
      message: The wagon halts a careful metre outside the Bailiffs' jurisdiction.
      action: {teleport: 1201}
    to_1129:
      message: The wagon rattles through the Slags with dogs running alongside.
      action: {teleport: 1129}
    to_1301:
      message: The wagon runs east until the rails begin to sag.
      action: {teleport: 1301}
