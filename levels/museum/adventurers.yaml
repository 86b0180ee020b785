robin:
  name: Robin
  model: adventurer
  colour: green
  description:
    - if: { awarded: slid }
      text: "You are up far past your bedtime, and the seat of your trousers is still warm."
    - You are up far past your bedtime, and it suits you.
