name: second locker
description: The label says IT IS NOT IN THE THIRD LOCKER.
toggle:
  cases:
    - action:
        message: A spring-loaded truncheon comes out, followed by a receipt.
        damage: 6
