name: Dob
aliases: [barkeep]
description: >-
  He polishes the cage round the peach tin more often than the glasses. Type {command}list{/} to see what is
  on.
inroom_description: >-
  {npc}Dob{/} is behind the bar, selling food and beer.
color: "DE"
attackable: false
shop:
  buys_anything: false
  items:
    - {id: bread, stock: 20}
    - baked_potato
    - cooked_chicken
    - cheese
    - barley_beer
talk:
  nodes:
    start:
      message: >-
        "News? Two gardeners are at war in the Long Beds. The Cistern's pump is poorly and its hydrologist is
        out of tea. Something's knocking in the Diggings. And there's a widow in Condemned Street asking after
        anyone with light fingers. {command}quests{/} keeps a list, if you can't."
