name: Toggle
category: Settings
aliases: [settings, options]
description: |-
  {command}toggle{/} lists your settings. {command}toggle brief{/} flips one, and {command}toggle brief on{/} sets it.
