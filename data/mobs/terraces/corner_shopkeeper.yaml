name: Miss Lovibond
aliases: [shopkeeper]
description: >-
  She knows what you came in for and who you were seen with. Type {command}list{/} to see her stock.
inroom_description: >-
  {npc}Miss Lovibond{/} watches from between the jars.
color: "DE"
attackable: false
shop:
  items:
    - tea_brick
    - {id: thread, stock: 100, restock_ticks: 5}
    - needle
    - bread
    - milk
    - egg
    - cheese
    - {id: honey_cake, stock: 5}
    - bowl
