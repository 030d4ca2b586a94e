name: sandbags
description: Each is stencilled PROPERTY OF THE POUND, and so is the sand. You can {command}hide{/} here.
safespot: true
