name: pump plinth
description: A block of concrete, too cold for a salamander to put a foot on. You can {command}hide{/} here.
safespot: true
