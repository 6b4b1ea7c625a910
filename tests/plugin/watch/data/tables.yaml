sighting: {rule: W1, basis: house, needs: 2}
