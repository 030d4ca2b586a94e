name: A Finger's Width
description: Mr Ash, in the Long Beds of the Allotments, wants a witness.
stages:
  - id: orr
    journal: Hear the other side. {command}talk orr{/} in the Long Beds.
  - id: watch
    journal: Leave the Long Beds, come back in, and stay to watch the string.
    until: {player_flag: saw_string_move}
  - id: cause
    journal: >-
      Nobody moves the string; the ground shivers. Find the field to the north-west that does the same, by the
      mill, and {command}look{/} at the roller there.
    until: {player_flag: found_conveyor_brake}
  - id: verdict
    journal: >-
      In the Barley Strip, {command}pull brake{/} to stop the conveyor on one side or the other, or leave it
      running. Then tell Mr Ash in the Long Beds.
rewards:
  give_credits: 120
  give_xp: {farming: 600, construction: 200}
epilogue: You found out who moves the string in the Long Beds.
