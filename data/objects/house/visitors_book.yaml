name: visitors' book
aliases: [book]
description: Columns for NAME, FIRM and NEXT OF KIN.
use:
  condition: {quest_stage: {the_choice: sign}}
  blocked_message: >-
    The pen is chained up, and lets go only for someone whom the Steward is expecting to sign.
  action:
    message: >-
      You sign. All through the House, very softly, things unlock that were there for your protection.
    set_player_flags: {signed_as_contractor: true}
    quest_stage: {the_choice: steward}
