name: blast shield
description: A curved plate on a hinge, bitten round the edges. You can {command}hide{/} here.
safespot: true
