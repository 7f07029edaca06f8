description: A nursery's stock list.

fields:
  price: {type: money, description: "The price of the {{ item }}"}
  stock_code: {type: text, description: "The stock code of the {{ item }}"}
  height: {type: number, unit: cm, description: "The height of the {{ item }}, in centimeters"}

values:
  nursery: {make: company, suffix: [Nursery, Plants]}
  price: {make: money, min: 8, max: 46, cents: 50}
  prices: {make: money, min: 8, max: 46, cents: 50, count: 9, unlike: price}
  stock_code: {make: code, pattern: "??%###"}
  stock_codes: {make: code, pattern: "??%###", count: 9}
  height: {make: number, min: 35, max: 190, step: 5, unit: cm}
  heights: {make: number, min: 35, max: 190, step: 5, unit: cm, count: 9, unlike: height}
  items:
    make: choice
    count: 9
    of: &names
      [English lavender, French lavender, Japanese anemone, Purple coneflower, White coneflower, Russian sage,
       Feather grass, Foxglove, Globe thistle, Catmint, Oakleaf hydrangea, Climbing hydrangea, Red valerian]
  item: {make: choice, of: *names, unlike: items}
  form: table
  gap: ["", "", —, n/a]
  length: {make: number, min: 5, max: 9}
  at: {make: number, min: 1, max: 4}
  hole: {make: number, min: 0, max: 9}

traps:
  price-above:
    field: price
    kind: neighbour
    why: That belongs to the row above.
    blank: "{{ gap }}"
    decoy: "{{ prices[at|int - 1] }}"

  price-first-row:
    field: price
    kind: neighbour
    why: That belongs to the row below.
    values: {at: 0}
    blank: "{{ gap }}"
    decoy: "{{ prices[0] }}"

  price-in-list:
    field: price
    kind: neighbour
    why: That belongs to the entry below.
    values: {form: list, gap: ""}
    blank: "{{ gap }}"
    decoy: "{{ prices[at|int] }}"

  code-below:
    field: stock_code
    kind: neighbour
    why: That belongs to the row below.
    blank: "{{ gap }}"
    decoy: "{{ stock_codes[at|int] }}"

  height-last-row:
    field: height
    kind: neighbour
    why: That belongs to the row above.
    values: {at: "{{ length }}"}
    blank: "{{ gap }}"
    decoy: "{{ heights[at|int - 1] }}"

wild:
  site: shop
  marked_up_as: ""
  others: [Dwarf apple tree, Box hedging pack, Wisteria, Olive in a pot, Witch hazel, Black bamboo]
  fields:
    price:
      brief: ["Price of {{ item }}"]
      labels: [Price, Now _, _ each]
      lookalikes: [Bag of compost, "Planting service, per pot", Boxed delivery]
    stock_code:
      brief: ["Code of {{ item }}"]
      labels: [Stock code, Code]
      lookalikes: [Catalog edition, Plant passport of the nursery]
    height:
      brief: ["Height of {{ item }} in cm"]
      labels: [Height, Grows to _]
      lookalikes: [Tallest parcel we can send, Bamboo canes]
