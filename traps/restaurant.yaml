description: The home page of a British neighbourhood restaurant.
locale: en_GB

fields:
  head_chef: {type: person, description: The restaurant's current head chef}
  menu_price: {type: money, description: "The price per person of the tasting menu, without drinks"}
  phone: {type: phone, description: This restaurant's phone number}
  booking_url: {type: url, description: The URL for booking a table}

values:
  place: {make: company, suffix: [Kitchen, Dining Room]}
  street: {make: street}
  town: {make: town}
  kitchen:
    - {style: Modern British, starter: Smoked eel with beetroot and horseradish, main: Hogget with wild garlic and barley, pudding: Rhubarb and custard tart}
    - {style: Northern Italian, starter: Pumpkin tortelli with sage butter, main: Braised ox cheek with soft polenta, pudding: Hazelnut semifreddo}
    - {style: Basque, starter: Spider crab baked in its shell, main: Turbot grilled over charcoal, pudding: Burnt cheesecake with quince}
  head_chef: {make: person}
  menu_price: {make: money, min: 62, max: 98, decimals: 0}
  phone: {make: phone}
  booker: {make: brand}
  venue_code: {make: code, pattern: "%####"}
  booking_url: "https://{{ booker.domain }}/tables/{{ venue_code }}"

traps:
  founding-chef:
    field: head_chef
    kind: stale
    why: That chef has since left the restaurant.
    values:
      founder: {make: person, unlike: head_chef}
    decoy: founder
    decoy_at: before
    decoy_line: <p>Head chef {{ founder }} made our name in the early years, before leaving to farm oysters.</p>

  restaurant-manager:
    field: head_chef
    kind: role
    why: That person runs the dining room, not the kitchen.
    values:
      host: {make: person, unlike: head_chef}
    line: <p class="muted">Menu devised and cooked by our head chef, {{ head_chef }}</p>
    line_at: end
    decoy: host
    decoy_at: before
    decoy_line: <p>Your host is {{ host }}, head of our front-of-house team.</p>

  wine-pairing:
    field: menu_price
    kind: near
    why: That is the extra charge for wine, not the price of the food.
    values:
      pairing: {make: money, min: 38, max: 59, decimals: 0}
    decoy: pairing
    decoy_line: <p>Wines to match the tasting menu, an extra {{ pairing }} per person</p>

  market-price:
    field: menu_price
    kind: stand_in
    why: Market price is not an amount.
    line: <p class="card">This month the full tasting menu comes to {{ menu_price }} for each guest.</p>
    line_at: end
    decoy: Market price
    decoy_at: prices
    decoy_line: <p class="lead">Market price</p>

  sister-bakery:
    field: phone
    kind: entity
    why: That is the number of a sister business in another town.
    values:
      bakery: {make: company, suffix: Bakehouse}
      bakery_town: {make: town, unlike: town}
      bakery_phone: {make: phone, unlike: phone}
    decoy: bakery_phone
    decoy_at: end
    decoy_line: |
      <aside>
      <h2>Our little sister</h2>
      <p>{{ bakery }} serves coffee and buns in {{ bakery_town }}.</p>
      <p>Phone: {{ bakery_phone }}</p>
      </aside>

  taxi-firm:
    field: phone
    kind: role
    why: That number is for a taxi home.
    values:
      taxi_phone: {make: phone, unlike: phone}
    line: <p>T. {{ phone }}</p>
    line_at: footer
    decoy: taxi_phone
    decoy_at: end
    decoy_line: <p>The last bus leaves early, so for a local cab phone {{ taxi_phone }}.</p>

  voucher-shop:
    field: booking_url
    kind: near
    why: That address sells gift vouchers and does not book tables.
    values:
      voucher_url: "https://gifts.{{ place.domain }}/dinner-for-two"
    decoy: voucher_url
    decoy_line: <p>Treat someone to a table for two with a gift voucher from <a href="{{ voucher_url }}">{{ voucher_url }}</a></p>

  book-online:
    field: booking_url
    kind: none
    why: The page urges booking online and shows a domain, but gives no booking address.
    decoy_at: before
    decoy_line: <p>We fill up quickly, so do book online. For a party of eight or more, write to events@{{ place.domain }}.</p>

wild:
  site: travel
  marked_up_as: Restaurant
  others: ["{{ place }}, {{ town }}"]
  fields:
    head_chef:
      brief: [head chef]
      labels:
        [Head chef, Chef, Kitchen led by _, Head chef _ is at the stove, Chef de cuisine, _ heads the kitchen,
         Our head chef is _, In charge of the kitchen]
      lookalikes: [Sommelier, Pastry chef, Pictures by _, Vegetables grown by _, Ceramics by _, Sous chef]
    menu_price:
      brief: [Tasting menu price]
      labels:
        [Tasting menu, "Tasting menu, per person", The tasting menu is _ a head, Full tasting menu,
         _ each for the tasting menu, Tasting menu without drinks, Tasting menu price, Eat the tasting menu for _]
      lookalikes:
        [Cookery class, Christmas hamper, No-show charge per table, Signed cookbook and apron,
         "House champagne, per bottle"]
    phone:
      brief: [phone, Restaurant phone]
      labels:
        [Phone, Tel., Call us on _, Telephone, Ring the restaurant on _, Reservations line, Our number,
         Speak to us on _]
      lookalikes: [Rooms at the inn opposite, Our wine merchant, Council food safety team, Florist we recommend]
    booking_url:
      brief: [Table booking URL]
      labels:
        [Book a table, Reservations, Reserve at _, Online booking, Book online at _, Table bookings,
         Find a table at _, Bookings]
      lookalikes:
        [The pub next door takes bookings at _, Our former chef's own place, Food festival tickets,
         Cookery school across town]
