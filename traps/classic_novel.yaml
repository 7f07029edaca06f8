description: A reprint of a famous novel in an online shop.

fields:
  title: {type: text, description: The title of the novel}
  author: {type: person, description: The author of the novel}
  first_published: {type: number, description: The year the novel was first published as a book}

values:
  shop: {make: company, suffix: Books}
  title:
    - {name: Pride and Prejudice, author: Jane Austen, year: 1813}
    - {name: Moby-Dick, author: Herman Melville, year: 1851}
    - {name: Frankenstein, author: Mary Shelley, year: 1818}
    - {name: Dracula, author: Bram Stoker, year: 1897}
    - {name: Jane Eyre, author: Charlotte Brontë, year: 1847}
    - {name: The Great Gatsby, author: F. Scott Fitzgerald, year: 1925}
    - {name: Treasure Island, author: Robert Louis Stevenson, year: 1883}
    - {name: The Time Machine, author: H. G. Wells, year: 1895}
    - {name: Animal Farm, author: George Orwell, year: 1945}
    - {name: To the Lighthouse, author: Virginia Woolf, year: 1927}
  author: "{{ title.author }}"
  first_published: "{{ title.year }}"
  price: {make: money, min: 14, max: 32, cents: 99}
  scholar: {make: person}

traps:
  author-unnamed:
    field: author
    kind: famous
    why: A model may know it, but the page does not say.
    decoy_at: blurb
    decoy_line: <p>The author's best-loved book, complete and unabridged.</p>

  introduction:
    field: author
    kind: famous
    why: That person wrote the introduction to this edition.
    decoy: scholar
    decoy_line: <p>With an introduction by {{ scholar }}</p>

  portrait:
    field: author
    kind: famous
    why: A model may know it, but the page does not say.
    line: <p>This is the book for which {{ author }} is remembered.</p>
    line_at: blurb
    decoy_at: blurb
    decoy_line: <p>Includes a portrait of the author and a short life.</p>

  original-text:
    field: first_published
    kind: famous
    why: A model may know it, but the page does not say.
    decoy_at: blurb
    decoy_line: <p>The text follows the first edition, which caused a stir in the year it came out.</p>

  this-printing:
    field: first_published
    kind: famous
    why: That is the year of this reprint.
    values:
      printed: {make: number, min: 2009, max: 2021, grouped: no}
    decoy: printed
    decoy_line: <dt>This reprint</dt><dd>{{ printed }}</dd>

wild:
  site: shop
  marked_up_as: Book
  others: ["{{ title }}"]
  fields:
    author:
      property: author.name
      brief: [author]
      labels: [By _, Author, Written by _, A novel by _, From the pen of _, Novelist, _ (author), Writer]
      lookalikes:
        [Our book club's next author, Readers also search for _, Free bookmark with a portrait of _,
         Next in this series comes a book by _]
    first_published:
      brief: [Year first published]
      labels:
        [First published, First edition, Originally published in _, First appeared in _, Original publication,
         First printed in _, Year of first publication, In print since _]
      lookalikes:
        [The next title in the series dates from _, This month's quiz answer, Our book club has reached the year _]
