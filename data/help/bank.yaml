name: Bank
category: Economy
aliases: [loadout]
description: |-
  At a booth, {command}bank{/} shows what you keep there, and {command}bank WORD{/} searches it. All booths share one account, and death never touches it.
  {command}deposit 5 ore{/}, {command}deposit all{/}, {command}deposit worn{/} and {command}withdraw all ore{/} move things.
  {command}loadout save NAME{/} remembers what you carry and wear. {command}loadout NAME{/} banks everything but your credits and takes that set out. {command}loadout delete NAME{/} forgets it.
