name: Map
category: Basics
aliases: [tinymap, symbol]
description: |-
  {command}map{/} fills your window with the rooms round you. You are the at sign. A bar joins rooms that you can walk between both ways, an arrow shows a one-way link, and X a shut one. An arrow beside you means stairs.
  In screen reader mode, {command}map{/} lists nearby places and the routes to them.
  {command}toggle tinymap{/} shows or hides the small map in {command}look{/} (in a browser it starts hidden), and {command}toggle left-tinymap{/} moves it.
  {command}symbol $ DC{/} gives this room a symbol and colour on your own maps. {command}symbol clear{/} removes it.
