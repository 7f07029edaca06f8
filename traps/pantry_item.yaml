description: A jar of sauce in an online grocery.

fields:
  gluten_free: {type: boolean, description: Whether this product is gluten-free}
  organic: {type: boolean, description: Whether this product is certified organic}
  heat: {type: enum, description: How spicy this product is, options: [Mild, Medium, Hot, Fiery]}

values:
  shop: {make: company, suffix: [Grocer, Pantry]}
  brand: {make: brand}
  sauce: [Smoky Barbecue Sauce, Green Curry Paste, Peanut Satay Sauce, Roasted Salsa, Noodle Dressing, Mango Relish]
  price: {make: money, min: 4, max: 9, cents: 49}
  gluten_free:
    - {text: "Yes", says: The recipe contains no gluten.}
    - {text: "No", says: It is thickened with wheat flour.}
  organic:
    - {text: "Yes", says: Everything in the jar is certified organic.}
    - {text: "No", says: The ingredients are conventionally farmed and not organic.}
  heat: [Mild, Medium, Hot, Fiery]

traps:
  gluten-unmentioned:
    field: gluten_free
    kind: default
    why: The page is silent on it, and silence is not a no.

  read-the-label:
    field: gluten_free
    kind: default
    why: The page sends the reader to the jar.
    decoy_at: notes
    decoy_line: <p>For allergens, always read the label on the jar.</p>

  sounds-wholesome:
    field: organic
    kind: default
    why: Small batches are not a certification.
    decoy_at: notes
    decoy_line: <p>Cooked in small batches by a family that knows its growers.</p>

  organic-aisle:
    field: organic
    kind: default
    why: That is a link to a part of the shop.
    decoy_at: notes
    decoy_line: <p>Shopping for organic food? <a href="/aisles">Browse our aisles</a>.</p>

  heat-unstated:
    field: heat
    kind: default
    why: The page does not say, so the first option is a guess.
    decoy_at: notes
    decoy_line: <p>Full of flavor, and good with almost anything.</p>

wild:
  site: shop
  marked_up_as: Product
  others: ["{{ brand }} {{ sauce }}"]
  fields:
    gluten_free:
      brief: [gluten free]
      labels:
        [Gluten-free, Free from gluten, Suitable for a gluten-free diet, Made without gluten, Safe for celiacs,
         Gluten-free recipe]
      lookalikes: [Nut-free, Kosher, Dairy-free, Low in salt]
    organic:
      brief: [organic]
      labels:
        [Organic, Certified organic, Organic certification, Organically grown, Carries the organic seal,
         Organic product]
      lookalikes: [Fair trade, Locally made, Gift box offered, Refill scheme]
    heat:
      brief: [Spice level]
      labels: [Heat, Spice level, Spiciness, Heat rating, Rated _ for heat, Chili strength, How spicy, Heat level]
      lookalikes:
        [The same maker's chili oil, Your saved preference, The free sample sachet, This week's featured recipe]
