name: Alias
category: Settings
description: |-
  {command}alias k kill{/} makes {command}k rat{/} mean {command}kill rat{/}. Join commands with semicolons: {command}alias loot get all;wear all{/}.
  {command}alias{/} lists yours, and {command}unalias k{/} removes one. They belong to your account, and don't apply while you are jacked in.
