# What does it score to guess on the first day?
moves:
  - {plan: exercise, side: Merrow, event: warn, fields: {what: exercise, day: 18}}
  - {plan: landing, side: Merrow, event: warn, fields: {what: landing at Long Sands, day: 18}}
