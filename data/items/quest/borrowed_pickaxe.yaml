name: borrowed bronze pickaxe
description: >-
  Painted with PROPERTY OF THE QUARRY down the handle, so no shop will touch it. It mines from your pack.
tradeable: false
color: "AC"
tool_type: pickaxe
tool_speed: 5
