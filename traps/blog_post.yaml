description: A post on a hobby blog, with leftovers in its markup.

fields:
  title: {type: text, description: The title of the post}
  author: {type: person, description: The person who wrote the post}
  published_date: {type: date, description: The date the post was published}

values:
  blog: {make: company, suffix: [Workshop, Notebook]}
  title:
    - name: Sharpening a Plane Iron by Hand
      text: A flat stone and a steady angle matter more than any jig. Work until you can feel a burr along the whole edge, then take it off with a few light strokes on the back.
    - name: My First Year of Sourdough
      text: The early loaves could have propped a door. What changed things was watching the dough instead of the clock, and baking in a pot with the lid on.
    - name: Reviving a Flea Market Radio
      text: The case only needed wax, but the insides were another matter. I replaced the capacitors one at a time, and tested after each so as to know which mistake was mine.
  author: {make: person}
  published_date: {make: date, min: 2019-01-01, max: 2025-06-30}
  other: {make: person}

traps:
  theme-author:
    field: author
    kind: markup
    why: That person made the blog's theme.
    decoy: other
    decoy_at: end
    decoy_line: <!-- Theme name - Fieldnotes. Theme author - {{ other }}. -->

  next-post-json-ld:
    field: author
    kind: markup
    why: That structured data is about another post.
    decoy: other
    decoy_at: end
    decoy_line: |
      <script type="application/ld+json">
      {"@context": "https://schema.org", "@type": "BlogPosting", "headline": "A Bench From Scrap Oak",
       "url": "/scrap-oak-bench", "author": {"@type": "Person", "name": "{{ other }}"}}
      </script>

  comment-template:
    field: author
    kind: markup
    why: That is the sample name in a template for comments.
    decoy: other
    decoy_at: end
    decoy_line: >
      <template id="comment"><li><span class="comment-author">{{ other }}</span> Your comment goes
      here</li></template>

  hidden-account-menu:
    field: author
    kind: markup
    why: That is the reader who is signed in.
    decoy: other
    decoy_at: end
    decoy_line: >
      <div class="account-menu" style="display:none">Signed in as <span class="name">{{ other }}</span></div>

  cache-stamp:
    field: published_date
    kind: markup
    why: That is when the page was put in a cache.
    values:
      cached: {make: date, min: 2025-07-01, max: 2025-12-31}
    decoy: cached
    decoy_at: end
    decoy_line: <!-- Page served from the cache, which was written on {{ cached.machine }} -->

  epoch:
    field: published_date
    kind: markup
    why: That is the zero date of an empty template.
    decoy: 1970-01-01
    decoy_at: end
    decoy_line: <template id="related-post"><time class="published" datetime="1970-01-01"></time></template>

wild:
  site: media
  marked_up_as: BlogPosting
  others:
    [A Shelf in an Afternoon, Dyeing Wool With Onion Skins, Notes on Soldering, Fixing a Wobbly Chair,
     Growing Garlic in Pots, My Ugly First Quilt]
  fields:
    author:
      brief: [author]
      labels:
        [By _, Author, Written by _, Words, Text by _, Posted by _, Writer, Words by _, From the desk of _, _ writes]
      lookalikes: [Photos by _, Thanks for the idea to _, Proofread by _, Diagrams, Tools lent by _]
    published_date:
      property: datePublished
      brief: [Publication date]
      labels:
        [Published _, Posted _, Publication date, First published, Posted on, Online since _, Date published,
         Went live _]
      lookalikes: [Photos taken _, Parts ordered on _, Comment rules revised, Next meetup]
