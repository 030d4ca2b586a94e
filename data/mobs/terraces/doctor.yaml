name: doctor
description: >-
  She has a stethoscope made from a fuel line, and the air of someone whose competitor is a fountain. Type
  {command}list{/} to see her stock.
inroom_description: The {npc}doctor{/} is doing somebody else's crossword.
color: "DE"
attackable: false
shop:
  buys_anything: false
  items:
    - tonic_3
    - {id: attack_stim_3, stock: 5}
    - {id: strength_stim_3, stock: 3}
    - {id: vial, stock: 100, restock_ticks: 5}
    - mortar
