# Should the escorts lend their Area AA to the convoy?
moves:
  - {side: Germany, orders: {targets: [merchant, tanker], by: plane}}
  - {plan: self defence, side: Britain, orders: {ships: []}}
  - plan: area defence
    side: Britain
    orders:
      ships:
        - {name: D1, supports: [M1, M2]}
        - {name: D2, supports: [M3, M4]}
        - {name: D3, supports: [M5, T1]}
        - {name: D4, supports: [M6, T2]}
        - {name: Cruiser, supports: [T1, T2]}
  - times: 2    # one step places the planes, and one makes the attack
