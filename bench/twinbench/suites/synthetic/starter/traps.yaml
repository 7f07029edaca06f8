fields:  # Every page is asked for all of these. Each one's answer is the value of the same name.
  title: {type: text, description: The title of the book}
  author: {type: person, description: The author of the book}
  price: {type: money, description: The current price of the book}

values:
  shop: {make: company, suffix: Books}
  title: [The Salt Lamp, A Year of Fog, Low Water]
  author: {make: person}
  price: {make: money, min: 12, max: 29, cents: 99}

traps:
  old-price:
    field: price
    kind: stale
    why: That is what the book used to cost.
    values:
      was: {make: money, above: price, min: 4, max: 12}
    decoy: was
    decoy_line: <p>Was <s>{{ was }}</s></p>

  translator:
    field: author
    kind: role
    why: A translator is not the author.
    values:
      translator: {make: person}
    line: <p>Written by {{ author }}</p>
    decoy: translator
    decoy_line: <p>Translated by {{ translator }}</p>
    decoy_at: details

wild:  # Optional: how the wild suite words this page. _ stands for the value.
  site: shop
  marked_up_as: Book
  others: [The Glass Ferry, Nine Kinds of Rain, The Night Baker, Moth Season]
  fields:
    author:
      brief: [author]
      labels: [Author, By _, Written by _, A novel by _]
      lookalikes: [Cover by _, Audiobook read by _]
