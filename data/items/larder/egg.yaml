name: egg
description: Brown, warm and with a small feather stuck to it.
value: 3
