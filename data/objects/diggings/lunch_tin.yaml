name: lunch tin
hidden: true
description:
  - text: >-
      It is under the tripod, where he left it. A note in the lid says "Unit 90 ignores STOP, HALT and
      swearing. End a shift with THAT WILL DO. To give it a new heading, say MIND THE WATER. Unlock the relay
      first."
    condition: {quest_reached: {old_ninety: words}}
on_look: {set_player_flags: {read_lunch_tin: true}}
