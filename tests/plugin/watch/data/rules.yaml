rules:
  - {id: W1, title: Sightings, basis: [house], text: "Each day, a watching side may sight each enemy ship."}
  - {id: W2, title: Raids, basis: [house], text: "Planes pick ships at random, meet their fire, then attack."}
