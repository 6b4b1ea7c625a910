# What does Blue learn of Kessa in a week from one satellite, and from three families?
moves:
  - {fields: {hours: 1}}

  # A satellite may fail before it is tasked.
  - optional: yes
    moves:
      - {plan: photo, side: Blue, event: request, fields: {target: Kessa, using: [KH-12]}}
      - {plan: radar, side: Blue, event: request, fields: {target: Kessa, using: [Lacrosse]}}
      - {plan: all three, side: Blue, event: request, fields: {target: Kessa, using: [KH-12, Lacrosse, Mercury], bands: [radar]}}
      - {side: Blue, orders: {authorise: yes}}    # any manoeuvre that is asked for
  - {fields: {days: 7}}
