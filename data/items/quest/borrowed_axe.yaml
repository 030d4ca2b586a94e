name: borrowed bronze axe
description: >-
  The handle is branded NOT YOURS, so no shop will touch it. It chops from your pack.
tradeable: false
color: "AC"
tool_type: axe
tool_speed: 5
