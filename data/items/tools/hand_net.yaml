name: hand net
description: A hairnet on a loop of wire, fine enough for minnows.
value: 5
tool_type: net
tool_speed: 5
craft:
  type: craft
  level: 2
  xp: 12.5
  inputs: {thread: 3, wire: 1}
  ticks: 4
