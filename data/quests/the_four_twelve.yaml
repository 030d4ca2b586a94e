name: The 4:12
description: >-
  A tram has been delayed since the Outage. Signaller Pell, in the signal room at Meridian Station, thinks
  that she has heard it.
stages:
  - id: loop
    journal: >-
      Go east from the Lever Frame, through the Tunnel Mouth, and wait in the Loop to see what passes.
    until: {player_flag: saw_four_twelve}
  - id: levers
    journal: >-
      The 4:12 is going round the Loop. At the Lever Frame, {command}look diagram{/} and {command}pull{/} the
      levers to bring it to Platform Two.
    until:
      all_of:
        - {player_flag: tunnel_forward}
        - {player_flag: crossover_forward}
        - {player_flag: siding_forward, not: true}
  - id: arrival
    journal: Go to Platform Two, east of the Concourse, and {command}talk conductor{/}.
    action:
      message: >-
        Rods groan away under the floor. In the tunnel, for the first time in 212 years, a bell changes its
        note.
rewards:
  message: The 4:12 is back in service. Board it at Platform Two to ride to the House Gates.
  give_credits: 600
  give_xp: {technology: 700, construction: 400}
epilogue: The 4:12 runs from Platform Two to the House Gates, whenever anybody wants it to.
