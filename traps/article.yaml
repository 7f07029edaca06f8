description: A how-to article in a lifestyle magazine.

fields:
  headline: {type: text, description: The headline of the article}
  author: {type: person, description: The name of the person who wrote the article}
  published_date: {type: date, description: The date the article was published}
  section: {type: text, description: The section the article is filed under}

values:
  magazine: {make: company, suffix: [Living, Journal, Magazine]}
  story:
    - headline: Why Your Houseplants Sulk in Winter
      section: Garden
      standfirst: Yellow leaves in the cold months are usually a sign of too much care, not too little.
      opening: >
        As the days shorten, most indoor plants stop growing and drink far less. Keep to your summer routine and
        the soil stays wet, the roots run short of air, and the lower leaves begin to drop.
      quote: People see a sad plant and reach for the watering can, which is the last thing it needs
      expert: a botanist
      heading: What to do instead
      advice: >
        Push a finger into the pot and water only when it comes out dry. Move plants close to the brightest
        window, keep them away from radiators, and put the fertilizer away until spring.
    - headline: How to Sleep Through a Heat Wave
      section: Health
      standfirst: A cooler night starts with what you do to the bedroom at breakfast time.
      opening: >
        Your body has to shed a little heat before it can fall asleep, and a room that has soaked up sun all day
        makes that slow work. The result is a light, broken night and a foggy morning.
      quote: Opening every window at noon feels right, but it only invites the heat in
      expert: a sleep researcher
      heading: Keep the day outside
      advice: >
        Close windows and blinds as soon as the street is warmer than the house, and open them again after dark.
        A lukewarm shower helps more than a cold one, and cotton sheets beat anything synthetic.
    - headline: The Right Way to Care for Cast Iron
      section: Home
      standfirst: The toughest pan in the kitchen asks for less fuss than its reputation suggests.
      opening: >
        The dark, slick surface of a good skillet is oil that heat has bonded to the metal. Modern dish soap will
        not strip it. What does the damage is water, left to sit in the pan overnight.
      quote: Nearly every rusty pan I am brought was left to soak in the sink
      expert: a cookware restorer
      heading: A routine that works
      advice: >
        Wash the pan while it is still warm, dry it over a low flame, and wipe it with a few drops of oil. If rust
        does appear, scrub it back to bare metal and season it again in a hot oven.
  headline: "{{ story }}"
  section: "{{ story.section }}"
  author: {make: person}
  other: {make: person}
  published_date: {make: date, min: 2019-01-01, max: 2025-12-31}

traps:
  fact-checker:
    field: author
    kind: role
    why: A fact-checker checks an article that someone else wrote.
    decoy: other
    decoy_line: <p class="muted">Fact-checked by {{ other }}</p>

  photographer:
    field: author
    kind: role
    why: The photographer took the pictures, not wrote the words.
    line: >
      <p class="byline" itemprop="author" itemscope itemtype="https://schema.org/Person">Words by
      <span itemprop="name">{{ author }}</span></p>
    decoy: other
    decoy_line: <p class="muted">Photographs by {{ other }}</p>

  editor:
    field: author
    kind: role
    why: An editor works on an article that someone else wrote.
    line: <p class="muted">Written by {{ author }}</p>
    line_at: end
    decoy: other
    decoy_line: <p class="muted">Edited by {{ other }}</p>

  quoted-expert:
    field: author
    kind: role
    why: That person is quoted in the article, in the third person.
    line: <p class="byline">By <a rel="author" itemprop="author" href="/authors/{{ author.slug }}">{{ author }}</a></p>
    decoy: other
    decoy_at: body
    decoy_line: <p>“{{ story.quote }},” says {{ other }}, {{ story.expert }}.</p>

  next-article:
    field: author
    kind: entity
    why: That person wrote another article, which this page recommends.
    decoy: other
    decoy_at: after_article
    decoy_line: |
      <aside>
      <h2>Read next</h2>
      <p><a href="/home/small-closets">Six Ways to Get More From a Small Closet</a>, by {{ other }}</p>
      </aside>

  commenter:
    field: author
    kind: role
    why: That person is a reader who left a comment.
    line: '<p class="byline">Author: {{ author }}</p>'
    decoy: other
    decoy_at: after_article
    decoy_line: |
      <aside>
      <h2>Reader comments</h2>
      <p><strong>{{ other }}</strong> wrote: Thank you for this. I had been getting it wrong for years.</p>
      </aside>

wild:
  site: media
  marked_up_as: Article
  others:
    [How to Descale a Kettle, A Lazy Guide to Compost, What Your Doormat Is Hiding, Stretching for People Who Sit,
     The Case for Line Drying, When to Prune Roses, Why Bread Goes Stale, Painting a Room in a Day,
     How to Read a Wine Label]
  fields:
    author:
      property: author.name
      brief: [author, Article author, Who wrote it]
      labels:
        [By _, Author, Written by _, Words, Story by _, Text by _, _ reports, Posted by _, Writer, An article by _,
         Byline, From our writer _, Reported by _, "_, staff writer"]
      lookalikes:
        [Photographed by _, Illustrations, Copy edited by _, Audio version read by _, Styling by _, Picture research,
         Graphics by _, Medically reviewed by _]
    headline:
      brief: [headline, Title]
