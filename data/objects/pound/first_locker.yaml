name: first locker
description: The label says IT IS IN THIS LOCKER OR THE SECOND.
toggle:
  cases:
    - action:
        message: A dye pack goes off in your face. The locker is otherwise empty.
        damage: 6
