name: Making things
category: Skills
aliases: [recipes, recipe, stations]
description: |-
  {command}cook{/}, {command}smelt{/}, {command}smith{/}, {command}craft{/}, {command}fletch{/}, {command}clean{/}, {command}mix{/} and {command}build{/} all work the same way, and {command}make{/} stands for any of them.

    {command}smith dagger{/}: by what you want
    {command}cook raw trout{/}: by what you have
    {command}smith{/}: whatever you can make here
    {command}use anvil{/}: the same, by the station
    {command}use knife on log{/}: by two things you carry

  If several recipes fit, type the number of one. You carry on until something runs out, unless you give an amount: {command}smith 2 daggers{/}.

  A recipe may need a level, tools and a station. Ask for it anyway, and you are told what is missing and where to get it. {command}uses{/} and {command}source{/} trace any item.
