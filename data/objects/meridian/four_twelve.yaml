name: conductor
description:
  - text: >-
      A tin man with a ticket punch, on the step of a tram with 28 million kilometres on it. You can
      {command}talk conductor{/}.
    condition: {quest_reached: {the_four_twelve: arrival}}
inroom_description: The 4:12 stands at the platform, with its {2D}conductor{/} on the step.
talk:
  nodes:
    start:
      message:
        - text: >-
            "Sorry about that, we were held at a signal," says the conductor. "My watch has stopped. Are we
            very late?"
          condition: {quest_stage: {the_four_twelve: arrival}}
        - text: '"House Gates only," says the conductor. "I am making up the time at a minute a trip."'
          condition: {player_flag: conductor_told, value: truth}
        - text: '"House Gates only," says the conductor. "Running about four minutes down."'
      options:
        - text: Two hundred and twelve years.
          condition: {quest_stage: {the_four_twelve: arrival}}
          goto: truth
        - text: Only about four minutes.
          condition: {quest_stage: {the_four_twelve: arrival}}
          goto: kind
        - text: The House Gates, please.
          condition: {quest_done: the_four_twelve}
          goto: ride
        - text: Not just now.
          end: true
    truth:
      message: >-
        He takes that in. "Then you'll be entitled to a voucher," he says, and his hand hardly rattles at all.
      action: {set_player_flags: {conductor_told: truth}, finish_quest: the_four_twelve}
    kind:
      message: >-
        "That's what I made it." He looks at the grass between the rails, and at you, and decides to leave it
        there.
      action: {set_player_flags: {conductor_told: kind}, finish_quest: the_four_twelve}
    ride:
      message: Two bells. The 4:12 climbs through the Terraces, pulling slightly to the left.
      action: {teleport: 721}
