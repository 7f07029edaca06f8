description: A newspaper's paywall, with the first lines of the article.

fields:
  headline: {type: text, description: The headline of the article}
  author: {type: person, description: The person who wrote the article}
  published_date: {type: date, description: The date the article was published}

values:
  paper: {make: company, suffix: [Courier, Tribune, Review]}
  headline:
    - {name: The port that ran out of room, opening: Containers now stand where the fish market was}
    - {name: Why nobody wants to be a judge, opening: The vacancies have been advertised again and again}
    - {name: A hard winter for the cider makers, opening: The frost came just as the blossom opened}
    - {name: The bank that bet on bicycles, opening: It began as a favor to a customer with a shed}
  author: {make: person}
  published_date: {make: date, min: 2022-01-01, max: 2025-06-30}

traps:
  interviewee:
    field: author
    kind: wall
    why: That person is interviewed in the article.
    values:
      lure: {make: person}
      tab: "{{ lure }} talks to us: {{ headline }} | {{ paper }}"
    decoy: lure

  editor-in-chief:
    field: author
    kind: wall
    why: That person edits the paper.
    values:
      lure: {make: person}
      tab: "{{ headline }} | {{ paper }}, edited by {{ lure }}"
    decoy: lure

  columnist-offer:
    field: author
    kind: wall
    why: That columnist is the bait of a subscription offer.
    values:
      lure: {make: person}
      tab: "Subscribe to read this, plus columns by {{ lure }} and more"
    decoy: lure

  offer-ends:
    field: published_date
    kind: wall
    why: That is when a subscription offer ends.
    values:
      lure: {make: date, min: 2025-07-01, max: 2025-12-31}
      tab: "{{ headline }} | Offer ends {{ lure }}"
    decoy: lure

  paper-founded:
    field: published_date
    kind: wall
    why: That is when the newspaper first appeared.
    values:
      lure: {make: date, min: 1880-01-01, max: 1960-12-31}
      tab: "{{ headline }} | {{ paper }}, in print since {{ lure }}"
    decoy: lure

  access-expired:
    field: published_date
    kind: wall
    why: That is when the reader's trial ran out.
    values:
      lure: {make: date, min: 2025-07-01, max: 2025-12-31}
      tab: "Your trial ended on {{ lure }} | {{ headline }}"
    decoy: lure

wild:
  site: media
  marked_up_as: ""
  others:
    [The town that sold its river, "Who owns the night sky?", A short history of the queue,
     The trouble with tall ships, What the census missed, Last orders at the mill]
  fields:
    author:
      brief: [author]
      labels:
        [By _, Author, Written by _, Words, Text by _, Posted by _, Writer, Words by _, From the desk of _, _ writes]
      lookalikes: [Photographs by _, Illustration, Gift link sent by _, Audio edition read by _, Head of subscriptions]
    published_date:
      brief: [Publication date]
      labels:
        [Published _, Posted _, Publication date, First published, Posted on, Online since _, Date published,
         Went live _]
      lookalikes: [Subscription terms revised, You registered on _, Photo taken _, Prices last changed]
