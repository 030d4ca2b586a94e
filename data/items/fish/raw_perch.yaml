name: raw perch
description: Striped, spiny and cross about it.
value: 6
