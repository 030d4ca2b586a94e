name: head rigger
aliases: [rigger]
description: She has not been down in eleven years and has forgotten how to put things on tables.
attackable: false
talk:
  nodes:
    start:
      message:
        - text: >-
            "They're freezing. All by themselves. I keep going out to look." She blows her nose. "There's
            still foil to sew, mind."
          condition: {player_flag: ending, value: wings}
        - text: >-
            "Foil at Strength 75, cells at 85, valves at 90. Helmet on, clip on, {command}work{/}. We're
            losing, but we're losing slower than if we didn't."
