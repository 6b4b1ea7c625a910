moves:
  # Wave 1. The pilots take the oiler for a third carrier.
  - side: Japan
    orders:
      targets: [carrier]
      by: section
      flights: [{name: Zuikaku Kates, targets: [biggest]}]
  - side: US
    orders:
      ships:
        - {name: Astoria, supports: [Lexington, Yorktown]}
        - {name: Portland, supports: [Lexington, Yorktown]}
        - {name: Morris, supports: [Lexington]}
        - {name: Hammann, supports: [Yorktown]}
        - {name: Sims, supports: [Neosho]}
  - {}
  - {}

  # The players work out the damage from their own book, and the referee enters what it does to the AA.
  - {event: damage, fields: {ship: Lexington, area_aa: 2, light_aa: 4}}
  - {event: mark, fields: {ship: Neosho, seen_as: none}}

  # Wave 2 needs only its briefing. At the sighting, three dive bombers are sent by radio against the lead ship.
  - {side: Japan, orders: {targets: [carrier], grounded: [Zuikaku Vals, Zuikaku Kates]}}
  - {fields: {sighting: yes}}
  - side: Japan
    orders:
      flights:
        - {name: Shokaku Vals, targets: [Yorktown]}
        - {name: Shokaku Vals, planes: 3, targets: [lead], tactic: early release}
  - {}
  - {}
  - {event: sink, fields: {ship: Lexington}}
