name: The Drip
description: >-
  It has begun to rain wax. Forewright Orr, upstairs from the Wrights' Yard in Foundry Row, wants somebody to
  check her sums. The first part of the main story.
stages:
  - id: sample
    journal: >-
      Go to Meridian Station, north of Foundry Row, and climb from the Concourse to the roof. Then
      {command}use gutter{/} for a fresh lump of wax.
  - id: melt
    journal: >-
      There is something inside the wax. Take it to the Great Furnace in Foundry Row and {command}use lump on
      hot plate{/}. The gutter has more if you lose it.
  - id: sight
    journal: >-
      The tag says PORT IX. In the Spotters' Dome, east of the station roof, {command}pull{/} the two cranks
      until the telescope points there, and {command}use telescope{/}.
  - id: count
    journal: >-
      You counted 1,200 full cells. Read the logbook in the dome, work out how many Noons are left, and tell
      Forewright Orr in the Wrights' Hall.
rewards:
  message: >-
    Orr pays you out of a tin marked WAX. "If you want to know who else has been doing sums, ask the Unlisted,
    in the Drains. Look closely at the graffiti."
  give_credits: 400
  give_xp: {science: 400, crafting: 300}
epilogue: The Wings have three Noons left. The Unlisted, behind the graffiti in the Drains, may know more.
