name: Payments Window
description: >-
  Fines are paid at one end of this counter and savings kept at the other. The clerk has a chair on wheels.
area: The Pound
map_symbol: B
color: "E2"
landmarks: [bank]
exits:
  east: 1201
objects:
  - bank_booth
  - name: counter
    aliases: [chair]
    description: The tariff hangs above. Loitering is five credits, and hurrying is ten.
    hidden: true
