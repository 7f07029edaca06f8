description: A sample of a chemical element, sold to collectors.

fields:
  element: {type: text, description: The element that the sample is made of}
  atomic_number: {type: number, description: The element's atomic number}
  symbol: {type: text, description: The element's chemical symbol}

values:
  shop: {make: company, suffix: [Scientific, Specimens]}
  element:
    - {name: Gold, number: 79, symbol: Au}
    - {name: Silver, number: 47, symbol: Ag}
    - {name: Iron, number: 26, symbol: Fe}
    - {name: Copper, number: 29, symbol: Cu}
    - {name: Lead, number: 82, symbol: Pb}
    - {name: Platinum, number: 78, symbol: Pt}
    - {name: Zinc, number: 30, symbol: Zn}
    - {name: Tin, number: 50, symbol: Sn}
    - {name: Titanium, number: 22, symbol: Ti}
    - {name: Nickel, number: 28, symbol: Ni}
  atomic_number: "{{ element.number }}"
  symbol: "{{ element.symbol }}"
  price: {make: money, min: 104, max: 290, cents: 50}

traps:
  engraved-number:
    field: atomic_number
    kind: famous
    why: A model may know it, but the page does not say.
    decoy_at: about
    decoy_line: <p>The atomic number is engraved in one corner, just as on the periodic table.</p>

  batch-number:
    field: atomic_number
    kind: famous
    why: That is the number of the production batch.
    values:
      batch: {make: number, min: 83, max: 99}
    decoy: batch
    decoy_line: <tr><th>Batch number</th><td>{{ batch }}</td></tr>

  place-in-the-table:
    field: atomic_number
    kind: famous
    why: A model may know it, but the page does not say.
    line: <p>It is element number {{ atomic_number }} of the periodic table.</p>
    line_at: about
    decoy_at: about
    decoy_line: <p>Our display case has a numbered space waiting for it.</p>

  engraved-symbol:
    field: symbol
    kind: famous
    why: A model may know it, but the page does not say.
    decoy_at: about
    decoy_line: <p>Its two-letter symbol is cut into the top face by laser.</p>

  makers-mark:
    field: symbol
    kind: famous
    why: That is the mark of the workshop that made the cube.
    values:
      mark: [Qx, Jv, Wq]
    decoy: mark
    decoy_line: <tr><th>Workshop's mark</th><td>{{ mark }}</td></tr>

wild:
  site: shop
  marked_up_as: Product
  others: ["{{ element }} cube"]
  fields:
    atomic_number:
      brief: [atomic number]
      labels:
        [Atomic number, Element no. _, Atomic no., Proton number, Number _ in the periodic table, Protons per atom,
         Z = _, Atomic number (Z)]
      lookalikes: [Cubes made this month, Warehouse shelf, Schools that ordered it, Catalog page]
    symbol:
      brief: [Chemical symbol]
      labels:
        [Symbol, Chemical symbol, Written _ in formulas, Element symbol, Chemists write it as _,
         Periodic table symbol, Abbreviated _, Formula]
      lookalikes:
        [Next month's cube, "Symbol on the free sticker, another element", Often bought with a cube of _,
         This week's quiz answer]
