name: Screen readers
category: Settings
aliases: [accessibility, reader, blind]
description: |-
  {command}toggle screenreader{/} puts words in place of every map, bar and column. It is remembered. You can also type screenreader at the first prompt.
  For less chatter, {command}toggle brief{/} shortens rooms, fights and gathering. {command}toggle prompt{/} silences the prompt, and {command}toggle wrap{/} keeps each paragraph on one line.
