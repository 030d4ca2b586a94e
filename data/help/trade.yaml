name: Trade
category: Economy
description: |-
  {command}trade Ada{/} asks a player in the room to trade. When they ask you too, each of you can {command}trade offer 5 ore{/} and {command}trade remove ore{/}.
  Both type {command}trade accept{/}, check the terms, and then both type {command}trade confirm{/}. Any change takes back both steps. {command}trade cancel{/}, or leaving the room, calls it off.
