# What phrases/ are filled with. In a value, # is a digit and ~ one from 1 to 9.
values:
  money: ["$~#", "$~#.99", "$~##", "£~#", "£~#.50", "€~##", "$~,###", "~# USD", "$~##.00"]
  salary: ["$~#,000", "£~#,500", "€~#,000", "$1##,000"]
  date: ["March ~, 202#", "1~ June 201#", "Oct 2#, 202#", "202#-0~-1#", "~ May 202#", "0~/1#/202#", "Friday, July ~, 202#"]
  time: ["~:30 PM", "~:00 AM", "1#:15", "~ pm", "1#:00"]
  year: ["19##", "200#", "201#"]
  minutes: ["~5 minutes", "~0 min", "1 hour ~0 minutes", "~ mins", "2 hours"]
  span: ["~ years", "1# months", "~0 days", "~ weeks"]
  count: ["~", "~#", "1#"]
  hundreds: ["~##"]
  thousands: ["~,###", "~#,###"]
  percent: ["~.#%", "~#%", "~.##%"]
  rating: ["4.#", "3.#"]
  version: ["~.#.#", "~.1#"]
  code: ["KT-~###", "~#####", "B~X-~#", "RM~##", "10.~##/ab.~##"]
  phone: ["(202) 555-01##", "020 7946 0###", "+1 415 555 01##", "555-01##"]
  email: [kim@alder.example, team@norvik.example, abrell~#@pell.example, m.lund@tarn.example]
  url: ["https://alder.example/go", "www.norvik.example", "https://pell.example/p/~#"]
  person: [Anna Brell, Tom Okafor, Mei Lund, Raj Castell, Ida Moreno, Sam Whitlow, Lena Park, Hugo Dane, Noor Haddad, Paul Renn]
  org: [Alder, Norvik, Pell & Sons, Tarn Group, Bluefield, Orla Ltd, Kestrel, Westmark Inc., Halden]
  place: [Ashby, Port Ellen, Marlow, Kendal, Dayton, Eastvale, Lyon, Tilden]
  venue: [Alder Hall, the Corn Exchange, Pell Arena, Tarn Theatre, Mill Gardens]
  street: ["~# Mill Road", "~## Oak Avenue", "~ High Street"]
  name: [Low Water, Aurora, The Long Field, Nimbus, Second Spring, Copper Sky, Atlas, Northern Light,
    The Glass House, Juniper, Redwood, Harbour Lights, Vega, Tansywick, Orlamar, Quillon, Marmata]
  word: [brown, black, cream, grey]

# Lines that say nothing of any value, and stand between those that do.
padding:
  - Details
  - Overview
  - Key facts
  - At a glance
  - Good to know
  - Share Save Print
  - About
  - Status | Active
  - Language | English
  - Everything you need to know is set out below.
  - We have thought about every detail, so that you do not have to.
  - Home About Contact
  - Specifications // Type | Standard
  - Background // It all began as a weekend experiment, and grew from there.
  - How it works // You pick what suits you and we see to the rest.
  - Our verdict // A quiet success that rewards a second look.
  - "Practical information // Access: step-free"
  - What's included // Printed notes // Help by email
  - Did you know? // Much of it was made by hand.
  - Get in touch // We answer most messages the same day.
  - Description // Simple, sturdy and easy to get along with.
  - What people say // “Better than I had hoped.”
  - Highlights // Popular with families // Recently refreshed

# Settings in which a LINE speaks of another thing or another time.
elsewhere:
  - You might also like // {name} // LINE
  - Related // {name} // LINE
  - More from us // {name} // LINE
  - Others also viewed // {name}, a popular alternative close by // LINE
  - Recommended for you // {name} is new this month and already a favourite. // LINE
  - Up next // {name} // LINE
  - Sponsored // {name} // LINE
  - See also // {name}. LINE
  - Similar // {name} · LINE
  - Looking for something else? // Try {name}, which is available now. // LINE
  - Compare with {name} // LINE
  - Our partner, {name} // LINE
  - Also nearby // {name} // LINE
  - From the archive // LINE
  - Last year's details // LINE
  - Previous version (withdrawn) // LINE
  - Past editions // LINE
  - History // Until {year} // LINE
  - LINE (no longer valid)
  - LINE (for {name})
  - LINE (until {year})
  - LINE ({name})
  - "{name}: LINE"
  - People also looked at // {name}, a smaller option with plenty of charm // LINE
  - Also in {place} // {name} // LINE
  - Try this next // {name} // LINE
  - Similar to this // {name} is popular with the same crowd. // LINE
  - Elsewhere on the site // {name} // LINE
  - Not for you? {name} has space this week. // LINE
  - Frequently paired with // {name} // LINE
  - Other listings // {name} // Recently added // LINE
  - Advertisement // {name} // LINE
  - Trending now // {name} // LINE
  - Companion piece // {name} // LINE
  - Earlier record (closed {year}) // LINE
  - An example, for illustration only // LINE

# The like, in which it still speaks of the page's own subject.
here:
  - About {own} // LINE
  - "{own} in brief // LINE"
  - "{own}: LINE"
  - LINE ({own})
  - LINE (confirmed)
  - LINE (as of this month)
  - Why choose {own}? // LINE
  - "{own} is a favourite with regulars. // LINE"
  - Current details // LINE
  - More information // LINE
  - The essentials // LINE
  - Summary // Open to all // LINE
  - In the area // Parks and a weekly market // LINE
  - Latest news // LINE
  - Questions and answers // Anything else to know? // LINE
  - Features Pricing Help // LINE

# What a page puts where it has no value to give.
stand_ins:
  - Ask us
  - On request
  - Coming soon
  - Pending
  - Log in to view
  - See below
  - Varies
  - Under review
  - Call for details
  - Withheld
  - Shared once you sign up
  - Choose an option first
  - Check back later
  - To follow
  - See attached document

# Other ways in which people word a description.
descriptions:
  - "{}"
  - "{}"
  - "{}"
  - "{}"
  - "{}"
  - "{}"
  - "{}, as shown on the page"
  - "{}"
  - "{}"
