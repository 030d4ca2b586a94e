name: governor ball
description: A brass ball with a threaded hole. It smells of crayfish.
tradeable: false
