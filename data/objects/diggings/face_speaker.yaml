name: speaker
description:
  - text: It hums, waiting for someone to {command}say{/} something.
    condition: {quest_reached: {old_ninety: fight}}
  - text: It hangs by one wire, and needs two.
use_interactions:
  - item: wire
    condition: {quest_stage: {old_ninety: speaker}}
    action:
      message: >-
        You twist the wire in. The speaker clears its throat, but nothing could be heard over that cutter.
      take_item: wire
      quest_stage: {old_ninety: fight}
    blocked_message: There is no call to rewire it just now.
triggers:
  - event: said
    phrases: [that will do]
    condition: {quest_stage: {old_ninety: word}}
    action:
      message: >-
        The lamp on Old Ninety dims. A slot prints a time sheet for 1,858,000 hours, and a brass tag drops
        out. It will still dig, having no other interests, but only in circles and in its own time.
      give_xp: {defense: 4000}
      quest_stage: {old_ninety: report}
  - event: said
    phrases: [mind the water]
    condition: {quest_stage: {old_ninety: word}}
    action:
      message: >-
        Old Ninety considers this, and shuffles eleven degrees to the left. The Cistern is safe, and the new
        heading turns up platinum at once. Its shift goes on for ever.
      give_item: {platinum_ore: 3}
      quest_stage: {old_ninety: report}
