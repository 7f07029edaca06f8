description: A piece of furniture in a British shop, with leftovers in its markup.
locale: en_GB

fields:
  name: {type: text, description: The name of the product}
  price: {type: money, description: The current price of the product}
  brand: {type: text, description: The brand of the product}

values:
  shop: {make: company, suffix: [Interiors, Home]}
  town: {make: town}
  piece: [Oak Sideboard, Velvet Armchair, Extending Table, Rattan Bed, Writing Desk, Corner Bookcase]
  name: "{{ town }} {{ piece }}"
  brand: {make: brand}
  price: {make: money, min: 249, max: 899, step: 10, decimals: 0}

traps:
  empty-cart-state:
    field: price
    kind: markup
    why: That is the total of an empty basket, in the data for scripts.
    decoy: 0.00
    decoy_at: end
    decoy_line: >
      <script type="application/json" id="basket">{"basket": {"lines": [], "price": "0.00", "currency": "GBP"}
      }</script>

  cushion-microdata:
    field: price
    kind: markup
    why: That hidden microdata is about a cushion.
    values:
      other: {make: money, min: 18, max: 45, cents: 50}
    decoy: other
    decoy_at: end
    decoy_line: |
      <div hidden itemscope itemtype="https://schema.org/Product"><span itemprop="name">Linen Cushion</span>
      <span itemprop="offers" itemscope itemtype="https://schema.org/Offer"><span itemprop="price">{{ other }}</span></span></div>

  commented-out-sale:
    field: price
    kind: markup
    why: That comment is left from a sale that has ended.
    values:
      other: {make: money, below: price, min: 35, max: 95, step: 10, decimals: 0}
    decoy: other
    decoy_at: end
    decoy_line: <!-- Expired, do not show. Last January's sale. <p class="price">{{ other }}</p> -->

  finance-dialog:
    field: price
    kind: markup
    why: That is the worked example of a closed dialog about credit.
    values:
      other: {make: money, min: 1000, max: 2000, step: 250, decimals: 0}
    decoy: other
    decoy_at: end
    decoy_line: >
      <dialog id="finance"><p>Representative example for any purchase, with a cash price of {{ other }}</p></dialog>

  widget-vendor:
    field: brand
    kind: markup
    why: That company supplies the shop's chat window.
    values:
      other: {make: brand}
    decoy: other
    decoy_at: end
    decoy_line: <div class="chat-widget" data-widget-brand="{{ other }}"></div>

wild:
  site: shop
  marked_up_as: Product
  others: ["{{ town }} Coffee Table", "{{ town }} Wardrobe", "{{ town }} Sofa Bed", "{{ town }} Dresser"]
  fields:
    price:
      brief: [price, Current price]
      labels:
        [_, Price, Our price, Now _, Only _, Yours for _, Online price, Buy it for _, _ incl. tax, Your price,
         Today's price, Pay _]
      lookalikes:
        [Matching footstool, Interest-free credit on orders over _, Home design visit, Rug shown in the picture]
    brand:
      brief: [brand]
      labels: [Brand, Made by _, Maker, Label, Manufacturer, A piece by _, Brand name]
      lookalikes: [Delivered by _, Wax oil supplied by _, Credit provided by _, Lamp in the picture by _]
