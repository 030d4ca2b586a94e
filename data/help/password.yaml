name: Password
category: Settings
description: |-
  {command}password{/} changes your account's password. It asks for the old one and the new, with your typing hidden.
