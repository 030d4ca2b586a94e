name: Subdermal Mesh
description: Stiffens a net that was printed in with you. Adds 10% to Defense.
category: boost
level: 16
drain: 10
boosts: {defense: 10}
