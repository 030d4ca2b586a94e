name: concrete pipe
description: Too narrow for a boar, as the dents at each end show. You can {command}hide{/} here.
safespot: true
