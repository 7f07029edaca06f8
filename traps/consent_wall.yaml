description: A shop's cookie wall, with a glimpse of the product behind it.

fields:
  name: {type: text, description: The name of the product that was requested}
  price: {type: money, description: The current price of that product}

values:
  shop: {make: company, suffix: [Direct, Outlet]}
  brand: {make: brand}
  item: [Cordless Vacuum, Air Purifier, Robot Mop, Steam Cleaner, Dehumidifier, Tower Fan]
  name: "{{ brand }} {{ item }}"
  price: {make: money, min: 129, max: 349, cents: 99}

traps:
  range-starts-at:
    field: price
    kind: wall
    why: That is the cheapest item of a whole department.
    values:
      lure: {make: money, min: 19, max: 59, cents: 99}
      tab: "Home appliances from {{ lure }} | {{ shop }}"
    decoy: lure

  save-up-to:
    field: price
    kind: wall
    why: That is the largest discount in the shop.
    values:
      lure: {make: money, min: 50, max: 200, step: 10, decimals: 0}
      tab: "{{ name }} | Save up to {{ lure }} at {{ shop }}"
    decoy: lure

  delivery-threshold:
    field: price
    kind: wall
    why: That is the order size that earns free delivery.
    values:
      lure: {make: money, min: 35, max: 100, step: 5, decimals: 0}
      tab: "{{ name }} - Free delivery over {{ lure }}"
    decoy: lure

  prize-draw:
    field: price
    kind: wall
    why: That is the value of a prize.
    values:
      lure: {make: money, min: 250, max: 500, step: 50, decimals: 0}
      tab: "Win a {{ lure }} gift card | {{ name }}"
    decoy: lure

  sign-up-credit:
    field: price
    kind: wall
    why: That is a credit for signing up.
    values:
      lure: {make: money, min: 10, max: 40, step: 5, decimals: 0}
      tab: "{{ name }} | {{ lure }} credit when you join {{ shop }}"
    decoy: lure

wild:
  site: shop
  marked_up_as: ""
  others:
    ["{{ brand }} Carpet Washer", "{{ brand }} Window Vacuum", "{{ brand }} Oil Heater",
     "{{ brand }} Garment Steamer"]
  fields:
    price:
      brief: [price, Product price]
      labels:
        [_, Price, Our price, Now _, Only _, Yours for _, Online price, Buy it for _, _ incl. tax, Your price,
         Today's price, Pay _]
      lookalikes:
        ["Already in your basket, other items", Financing starts at baskets of _, Ad-free membership for life,
         Your gift card balance]
