description: A kitchen appliance in an online shop.

fields:
  name: {type: text, description: The name of the product}
  brand: {type: text, description: The brand of the product}
  price: {type: money, description: The current price of the product}
  sku: {type: text, description: The product's SKU}

values:
  shop: {make: company, suffix: [Home, Supply, Goods]}
  brand: {make: brand}
  item:
    - kind: Espresso Machine
      category: Coffee
      pitch: A dual boiler lets you pull a shot and steam milk at once, and it is ready moments after you switch it on.
      review: Quieter than my old one, and the steam wand is a joy.
      accessory: Milk Pitcher Set
    - kind: Stand Mixer
      category: Baking
      pitch: A direct-drive motor kneads stiff dough without walking across the counter, and the head tilts back with one hand.
      review: It handles a double batch of bagel dough without complaint.
      accessory: Pasta Roller
    - kind: Countertop Blender
      category: Blenders
      pitch: Hardened blades take on ice, nuts and hot soup, and a tamper keeps thick mixtures moving without stopping the motor.
      review: Loud, but it makes the smoothest soup I have ever had.
      accessory: Travel Cup Set
  model: [Aria, Forte, Linea, Nova, Studio, Tempo]
  name: "{{ brand }} {{ model }} {{ item }}"
  sku: {make: code, pattern: "??-%####"}
  price: {make: money, min: 240, max: 460, cents: 99}
  finish: [Graphite, Ivory, Sage, Slate]
  weight: {make: number, min: 8, max: 24, step: 0.1, unit: lb}
  rating: {make: number, min: 4.1, max: 4.9, step: 0.1}
  reviews: {make: number, min: 18, max: 190}
  reviewer: {make: person}

traps:
  was-price:
    field: price
    kind: stale
    why: A "was" price is what the product used to cost.
    values:
      was: {make: money, min: 470, max: 560}
    decoy: was
    decoy_line: <p class="muted">Was <s>{{ was }}</s></p>

  accessory-price:
    field: price
    kind: entity
    why: That is the price of an accessory, not of the product.
    values:
      accessory_price: {make: money, min: 34, max: 89, cents: 99}
    line: >
      <p class="figure" itemprop="offers" itemscope itemtype="https://schema.org/Offer">
      <meta itemprop="priceCurrency" content="USD">
      <span itemprop="price" content="{{ price.machine }}">{{ price }}</span></p>
    decoy: accessory_price
    decoy_at: related
    decoy_line: |
      <aside>
      <h2>Often bought with this</h2>
      <p><a href="/accessories">{{ brand }} {{ item.accessory }}</a> {{ accessory_price }}</p>
      </aside>

  free-shipping-threshold:
    field: price
    kind: near
    why: That is the order size that earns free shipping.
    values:
      threshold: {make: money, min: 75, max: 200, step: 25}
    line: '<p class="lead">Price: <strong>{{ price }}</strong></p>'
    decoy: threshold
    decoy_at: delivery
    decoy_line: <p>Free shipping on orders over {{ threshold }}</p>

  protection-plan:
    field: price
    kind: entity
    why: That is the price of an optional protection plan.
    values:
      plan_price: {make: money, min: 39, max: 79, cents: 99}
    line: <tr><th>Price</th><td>{{ price }}</td></tr>
    line_at: specs
    decoy: plan_price
    decoy_at: delivery
    decoy_line: '<p><label><input type="checkbox"> Add a three-year protection plan: {{ plan_price }}</label></p>'

  amount-saved:
    field: price
    kind: near
    why: That is the size of the discount, and the page does not say what it comes off.
    values:
      saving: {make: money, min: 40, max: 120, step: 5}
    line: >
      <p class="figure" itemprop="offers" itemscope itemtype="https://schema.org/Offer">
      <meta itemprop="priceCurrency" content="USD">
      Now <span itemprop="price" content="{{ price.machine }}">{{ price }}</span></p>
    decoy: saving
    decoy_at: before
    decoy_line: '<p class="lead">Spring sale: you save {{ saving }}</p>'

  launch-price:
    field: price
    kind: stale
    why: The page says that this price applied at launch and has since been cut.
    values:
      launch_price: {make: money, above: price, min: 60, max: 180, cents: 0}
    line: <p>It is yours today for {{ price }}, tax included.</p>
    line_at: about
    decoy: launch_price
    decoy_at: before
    decoy_line: <p>It cost {{ launch_price }} at launch, and we have cut the price twice since.</p>

wild:
  site: shop
  marked_up_as: Product
  others:
    ["{{ brand }} {{ model }} Juicer", "{{ brand }} {{ model }} Food Processor",
     "{{ brand }} {{ model }} Air Fryer", "{{ brand }} {{ model }} Bread Maker",
     "{{ brand }} {{ model }} Burr Grinder", "{{ brand }} {{ model }} Ice Cream Maker"]
  fields:
    price:
      brief: [price, Current price, Product price]
      labels:
        [_, Price, Our price, Now _, Only _, _ each, Yours for _, Today's price, Online price, Buy it for _,
         _ incl. tax, Your price, Pay _, Selling at _]
      lookalikes:
        ["Matching stand, sold separately", Financing is offered on baskets over _, Trade in your old one for up to _,
         The next model up costs _, Spend _ storewide for a free apron, Professional installation]
    name:
      brief: [name, Product name]
