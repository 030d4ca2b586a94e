name: miller
description: White from head to foot, apart from two eyes. Type {command}list{/} to see his stock.
inroom_description: The {npc}miller{/} leans on a sack, smoking slightly with flour.
color: "DE"
attackable: false
shop:
  buys_anything: false
  items:
    - {id: flour, stock: 20}
    - bread
    - egg
    - milk
    - {id: honey, stock: 5}
