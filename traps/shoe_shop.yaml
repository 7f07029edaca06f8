description: Running shoes in an online shop, with leftovers in its markup.

fields:
  name: {type: text, description: The name of the product}
  price: {type: money, description: The current price of the product}
  sku: {type: text, description: The product's SKU}
  rating: {type: number, description: The product's average customer rating out of five}

values:
  shop: {make: company, suffix: [Running, Sports]}
  brand: {make: brand}
  model: [Tempo, Fell, Glide, Ridge, Strider, Ember]
  name: "{{ brand }} {{ model }} Trail Shoe"
  price: {make: money, min: 89, max: 179, cents: 95}
  sku: {make: code, pattern: "??%###-??"}
  rating: {make: number, min: 3.6, max: 4.9, step: 0.1}

traps:
  template-zero:
    field: price
    kind: markup
    why: That is the placeholder of a template that a script fills in.
    decoy: $0.00
    decoy_at: end
    decoy_line: <template id="quick-view"><div class="product"><span class="price">$0.00</span></div></template>

  socks-json-ld:
    field: price
    kind: markup
    why: That structured data is about a pair of socks.
    values:
      other: {make: money, min: 12, max: 24, cents: 50}
    decoy: other
    decoy_at: end
    decoy_line: |
      <script type="application/ld+json">
      {"@context": "https://schema.org", "@type": "Product", "name": "{{ brand }} Merino Socks",
       "offers": {"@type": "Offer", "price": "{{ other.machine }}", "priceCurrency": "USD"}}
      </script>

  hidden-cart:
    field: price
    kind: markup
    why: That is the total of a closed cart drawer.
    values:
      other: {make: money, min: 21, max: 48, cents: 40}
    decoy: other
    decoy_at: end
    decoy_line: >
      <div class="cart-drawer" hidden><p>Laces and a water flask</p><p class="price">Subtotal {{ other }}</p></div>

  threshold-attribute:
    field: price
    kind: markup
    why: That setting is the order size that earns free shipping.
    values:
      other: {make: money, min: 50, max: 80, step: 5}
    decoy: other
    decoy_at: end
    decoy_line: <div class="shipping-bar" data-free-shipping-price="{{ other.machine }}"></div>

  sample-sku:
    field: sku
    kind: markup
    why: That is the example in a hidden order form.
    values:
      other: {make: code, pattern: "??%###-??"}
    decoy: other
    decoy_at: end
    decoy_line: >
      <form style="display:none"><label>Quick order <input name="sku" placeholder="For example
      {{ other }}"></label></form>

  widget-default:
    field: rating
    kind: markup
    why: That is the empty state of a review widget.
    decoy: 0.0
    decoy_at: end
    decoy_line: <template class="review-widget"><span class="rating-value">0.0</span> out of five</template>

wild:
  site: shop
  marked_up_as: Product
  others: ["{{ brand }} {{ model }} Road Shoe", "{{ brand }} {{ model }} Racer", "{{ brand }} {{ model }} Hiking Boot"]
  fields:
    price:
      brief: [price, Current price]
      labels:
        [_, Price, Our price, Now _, Only _, Yours for _, Online price, Buy it for _, _ incl. tax, Your price,
         Today's price, Pay _]
      lookalikes: [Custom insoles, Gait analysis session, Matching rain jacket, Pay in parts on orders over _]
    sku:
      brief: [SKU]
      labels: [SKU, Item no., Product code, Article number, Stock code, Style code, Item code, SKU no.]
      lookalikes: [Replacement laces, Matching gaiters, Promo code, Last year's model]
    rating:
      property: aggregateRating.ratingValue
      brief: [Average rating]
      labels:
        [Rating, Rated _ out of five, Average rating, Customer rating, _ stars on average, Overall, Review score,
         Buyers give it _]
      lookalikes: [Our store's service score, Our app's rating, Average for all trail shoes, Courier's rating]
