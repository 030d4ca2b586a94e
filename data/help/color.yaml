name: Colour
category: Settings
aliases: [colours, colors]
description: |-
  {command}color on{/}, {command}color 16{/}, {command}color off{/} and {command}color auto{/} say what your client can show. {command}color{/} lists the categories.
  {command}color speech E6{/} sets one, {command}color speech reset{/} restores it, and {command}color reset{/} restores all.
  A colour is two hex digits from 00 to FF, in the xterm palette. Add bg:XX for a background, g:XX,YY for a gradient, or bold, dim or underline.
