# Two waves against the carriers, under each tactic. The planes that the first wave loses are missing from the second.
moves:
  - side: US
    orders:
      ships:
        - {name: Astoria, supports: [Lexington, Yorktown]}
        - {name: Portland, supports: [Lexington, Yorktown]}
  - {plan: normal, side: Japan, orders: {targets: [carrier], by: section, tactic: normal}}
  - {plan: press home, side: Japan, orders: {targets: [carrier], by: section, tactic: press home}}
  - {plan: early release, side: Japan, orders: {targets: [carrier], by: section, tactic: early release}}
  - times: 4    # in each wave, one step places the planes and one makes the attack
