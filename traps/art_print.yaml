description: A print of a famous painting.

fields:
  painting: {type: text, description: The title of the painting}
  artist: {type: person, description: The artist who painted the original}
  year_painted: {type: number, description: The year the original was painted}

values:
  shop: {make: company, suffix: [Prints, Editions]}
  painting:
    - {name: The Starry Night, artist: Vincent van Gogh, year: 1889}
    - {name: The Scream, artist: Edvard Munch, year: 1893}
    - {name: Guernica, artist: Pablo Picasso, year: 1937}
    - {name: Las Meninas, artist: Diego Velázquez, year: 1656}
    - {name: American Gothic, artist: Grant Wood, year: 1930}
    - {name: Nighthawks, artist: Edward Hopper, year: 1942}
    - {name: "Impression, Sunrise", artist: Claude Monet, year: 1872}
    - {name: The Hay Wain, artist: John Constable, year: 1821}
    - {name: The Persistence of Memory, artist: Salvador Dalí, year: 1931}
  artist: "{{ painting.artist }}"
  year_painted: "{{ painting.year }}"
  price: {make: money, min: 34, max: 120, cents: 0}
  printer: {make: person}

traps:
  artist-unnamed:
    field: artist
    kind: famous
    why: A model may know it, but the page does not say.
    decoy_at: about
    decoy_line: <p>Every brushstroke of the great painter's most famous canvas can be seen.</p>

  master-printer:
    field: artist
    kind: famous
    why: That person makes the prints.
    decoy: printer
    decoy_at: about
    decoy_line: <p>Each sheet is checked and initialed by our printer, {{ printer }}.</p>

  signature:
    field: artist
    kind: famous
    why: A model may know it, but the page does not say.
    line: <p>The original is the work of {{ artist }}.</p>
    line_at: about
    decoy_at: about
    decoy_line: <p>A card in the tube tells the story of the artist's life.</p>

  year-unstated:
    field: year_painted
    kind: famous
    why: A model may know it, but the page does not say.
    decoy_at: about
    decoy_line: <p>The colors are matched to how the canvas looked in the year it left the easel.</p>

  scan-year:
    field: year_painted
    kind: famous
    why: That is when the file for the print was made.
    values:
      scanned: {make: number, min: 2011, max: 2021, grouped: no}
    decoy: scanned
    decoy_line: <dt>Print file made</dt><dd>{{ scanned }}</dd>

wild:
  site: shop
  marked_up_as: VisualArtwork
  others: ["{{ painting }}"]
  fields:
    artist:
      property: creator.name
      brief: [artist, Painter]
      labels:
        [Artist, Painted by _, By _, Painter, After the original by _, A work by _, Original by _,
         From the brush of _]
      lookalikes:
        [Our artist of the month, Customers also search for _, Next year's calendar features _,
         Free postcard of a different work by _]
    year_painted:
      property: dateCreated
      brief: [Year painted]
      labels:
        [Painted, Painted in _, Year, Original dates from _, Date of the original, Created in _, Completed,
         Year of the painting]
      lookalikes: [Our picture of the month dates from _, This week's quiz answer, The free postcard shows a work of _]
