moves:
  - {side: Blue, orders: {watching: yes}}
  - {fields: {days: 7}}
  - {event: raid, fields: {planes: 4, book: yes}, dice: [1]}
  - {dice: [1, 1, 1, 2, 6, 3]}
