name: white goat
description:
  - text: >-
      She stands in the shed door, far back in the thorns, looking through you. Nan said that she answers to
      nothing.
    condition: {quest_stage: {lost_goat: call}}
  - text: She is teaching two kids to eat a doormat.
    condition:
      all_of: [{quest_reached: {lost_goat: report}}, {player_flag: goat_went_home, not: true}]
triggers:
  - event: said
    phrases: [nothing]
    condition: {quest_stage: {lost_goat: call}}
    action:
      message: >-
        The goat's head comes up. She trots out through the thorns, and two very new kids wobble after her.
        She lets you admire them, leans on your sleeve, and takes them back in.
      quest_stage: {lost_goat: report}
  - event: said
    phrases: [goat, daisy, nanny, here, come, hello]
    condition: {quest_stage: {lost_goat: call}}
    action:
      message: The goat goes on chewing. That is not her name. Nan told you what she answers to.
