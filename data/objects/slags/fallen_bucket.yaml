name: ropeway bucket
description: It came down upside down, and has a slit cut in it. You can {command}hide{/} here.
safespot: true
