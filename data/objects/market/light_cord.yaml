name: light cord
description: It hangs from a string of bulbs, which somebody has spliced into the cables. {command}pull{/} it.
toggle:
  cases:
    - condition: {flag: arcade_lit}
      action:
        message: The bulbs go out. A vendor sighs.
        room_message: pulls the cord, and the bulbs go out.
        set_flags: {arcade_lit: false}
    - action:
        message: The bulbs come on, all but three.
        room_message: pulls the cord, and the bulbs come on.
        set_flags: {arcade_lit: true}
