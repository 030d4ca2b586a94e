name: burning glass
aliases: [lens]
description: A lens as wide as a cartwheel, on a swivel. You can {command}talk burning glass{/} to aim it.
talk:
  nodes:
    start:
      message:
        - text: >-
            The beam stands in the lens like a bar of iron. The Choir draws breath. Overhead are the Wings,
            and by the vestry is a large kettle.
          condition: {quest_stage: {second_sunrise: aim}}
        - text: The lens is capped with a dustbin lid.
      options:
        - text: Aim at the kettle.
          condition: {quest_stage: {second_sunrise: aim}}
          goto: kettle
        - text: Aim at the Wings, as you were asked.
          condition: {quest_stage: {second_sunrise: aim}}
          goto: wing
        - text: Step back.
          end: true
    kettle:
      message: >-
        The kettle screams on a perfect A. There is an awed silence, and then the altos come in on it.
      action: {set_player_flags: {choir_beam: kettle}, finish_quest: second_sunrise}
    wing:
      message: >-
        Very high up, one feather curls and comes away. A tiny figure beside it makes a gesture that carries
        eleven kilometres.
      action: {set_player_flags: {choir_beam: wing}, finish_quest: second_sunrise}
