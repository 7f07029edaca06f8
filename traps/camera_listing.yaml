description: A camera offered by a seller on a marketplace.

fields:
  condition: {type: enum, description: The condition of this camera, options: [Unopened, Open box, Refurbished, For parts]}
  availability:
    type: enum
    description: The stock status of this camera
    options: [In stock, Sold out, Pre-order, Discontinued]
  weatherproof: {type: boolean, description: Whether this camera's body is weatherproof}

values:
  market: {make: company, suffix: [Market, Exchange]}
  brand: {make: brand}
  model: {make: code, pattern: "?-%##"}
  price: {make: money, min: 380, max: 1400, step: 10, decimals: 0}
  condition: [Unopened, Open box, Refurbished, For parts]
  availability: [In stock, Sold out, Pre-order, Discontinued]
  weatherproof:
    - {text: "Yes", says: Gaskets keep rain and dust out of the body.}
    - {text: "No", says: The body has no protection against rain or dust.}

traps:
  condition-unstated:
    field: condition
    kind: default
    why: The page does not say, so the first option is a guess.

  see-the-photos:
    field: condition
    kind: default
    why: The seller points to the pictures and names no grade.
    decoy_at: notes
    decoy_line: <p>Please judge its condition from the pictures.</p>

  price-is-not-stock:
    field: availability
    kind: default
    why: A price does not show that the camera can be had.

  stock-check-failed:
    field: availability
    kind: default
    why: The stock could not be looked up.
    decoy_at: notes
    decoy_line: <p>We could not reach the seller's inventory just now.</p>

  made-for-outdoors:
    field: weatherproof
    kind: default
    why: A use for the camera is not a claim about rain.
    decoy_at: notes
    decoy_line: <p>A favorite with people who photograph landscapes.</p>

wild:
  site: market
  marked_up_as: Product
  others: ["{{ brand }} {{ model }} compact", "{{ brand }} {{ model }} zoom lens", "{{ brand }} {{ model }} flash"]
  fields:
    condition:
      property: itemCondition
      brief: [condition]
      labels:
        [Condition, Item condition, Graded _, State of the item, Sold as _, Seller's grade, Listed condition, Grade]
      lookalikes:
        [Optional spare charger, The seller's other listing, Your saved filter, "Matching lens, sold separately"]
    availability:
      property: offers.availability
      brief: [availability]
      labels: [Availability, Stock, Status, Stock status, Currently _, Inventory, Supply]
      lookalikes: [Matching strap, Battery grip, The silver version of another model, Spare battery]
    weatherproof:
      brief: [weatherproof]
      labels:
        [Weatherproof, Weather sealing, Rain and dust protection, Weather-resistant body, Splash-proof,
         Sealed against weather]
      lookalikes: [Built-in flash, Touch screen, Optional bag is waterproof, Microphone socket]
