blog:
  page: "{own} | The {org} blog // Guides // {own}"
  person:
    author ; The author of the post ; The person who wrote this article ; The byline: >
      By @ ; @ ; Posted by @ on {date} ; Words: @ ; @ · {minutes} read ; Words by @, pictures by {person} ;
      @ is a staff writer who covers gardens. ; Author // @ ; This guide was put together by @. ; @, Senior Correspondent ;
      Written by @ | Reviewed by {person}
    editor ; The person who edited the post: >
      Edited by @ ; Editor | @ ; Editing by @
    photographer ; The photographer credited: >
      Photo: @ ; Words by {person}, pictures by @ ; Images courtesy of @
    others: >
      Medically reviewed by @ ; “It takes patience,” says @, a grower. ; Comments // @ wrote: Thanks, very useful! ;
      Read next // {name} // By @ ; Thanks to @ for the tip. ; Written by {person} | Reviewed by @ ; Illustration by @ ;
      By [Staff] ; Adapted from an idea by @ ; Editor-in-chief: @ ; An interview with @ ; Research assistance: @ ; Posted by [admin]
  date:
    published ; The date the post was first published ; The original publication date: >
      @ ; Published @ ; Posted on @ by {person} ; By {person} | @ ; First published @, updated {date} ; Date: @ ;
      This piece originally ran on @. ; @ · {minutes} read
    updated ; The date the post was last changed: >
      Updated @ ; Last modified: @ ; First published {date}, updated @ ; We revised this guide on @.
    others: >
      {person} commented on @ ; Next review due @ ; Popular posts // {name} – @ ; The law takes effect on @. ;
      Photo taken @ ; Today is @ ; Prices were correct on @. ; Accessed @ ; Previous post: {name} (@) ; Archived @
  minutes:
    reading time ; The estimated reading time: >
      @ read ; Reading time: @ ; Takes about @ to read
    others: >
      Listen to this article (@) ; Posted @ ago ; Soak the seeds for @. ; Up next // {name} · @ read
  name:
    title ; The title of the post ; The headline: >
      ^{own} | The {org} blog // Guides // [{own}] ; ^@ ; ^{org} // Home News About // @
    others: >
      Previous post: @ ; Related // @ ; Part of the series @ ; As she wrote in her book @, soil is everything. ; Filed under @
video:
  page: "{own} – {org} Video // {own}"
  thousands:
    views ; The number of times the video was watched: >
      @ views ; Watched @ times ; @ views · {date} ; Plays | @
    likes ; The number of likes: >
      @ likes ; Liked by @ people
    others: >
      @ subscribers ; @ comments ; Up next // {name} · @ views ; The channel has @ views in total. ; Help us reach @ likes!
  minutes:
    length ; The running time of the video: >
      Duration: @ ; Length | @ ; @ ; The whole talk lasts @.
    others: >
      Skip to the demo at @ ; Watch the short version (@) ; Uploaded @ ago ; Average watch time: @ ; Trailer · @
  date:
    upload date ; The date the video was uploaded: >
      Uploaded @ ; {thousands} views · @ ; Premiered @ ; Added on @
    others: >
      Recorded on @ ; Channel created @ ; Next live stream: @ ; Available until @
album:
  page: "{own} | {org} Music // {own}"
  person:
    artist ; The performer of the album: >
      An album by @ ; Artist | @ ; @ ; @ sings and plays every note on her second record.
    producer ; The producer of the album: >
      Produced by @ ; Producer: @ ; Production was handled by @.
    others: >
      Mixed by @ ; Featuring a guest verse from @ ; Executive producer: @ ; Sleeve art | @ ; Similar artists // @ ;
      Her debut was produced by @. ; In memory of @
  date:
    release date ; The date the album first came out: >
      Released @ ; Out @ on {org} ; It reached shops on @.
    others: >
      Remastered edition: @ ; Recorded live on @ ; The lead single came out on @. ; The tour opens @ ; Vinyl reissue | @
  org:
    label ; The record label: >
      Label: @ ; Out {date} on @ ; ℗ @
    others: >
      Recorded at @ Studios ; She left @ before making this record. ; Listen on @
  count:
    tracks ; The number of tracks on the standard album: >
      @ songs, {minutes} ; Tracks | @ ; A set of @ new songs
    others: >
      The deluxe edition has @ tracks. ; Peaked at number @ ; @ weeks on the chart ; She wrote @ songs and threw most away.
dish:
  page: "{own} stew | {org} Kitchen // {own} stew"
  minutes:
    prep time ; The hands-on preparation time: >
      Prep: @ ; Preparation | @ ; Prep @ · Cook {minutes} ; Allow @ for chopping and measuring. ; Active time // @ ;
      Prep | Cook | Total // @ | {minutes} | {minutes}
    cook time ; The cooking time: >
      Cook time: @ ; Prep {minutes} · Cook @ ; It needs @ in the oven. ; Prep | Cook | Total // {minutes} | @ | {minutes}
    total time ; The total time from start to finish: >
      Total: @ ; Ready in @ ; On the table in @ ; Prep | Cook | Total // {minutes} | {minutes} | @
    others: >
      Chill for @ ; Marinating | @ ; Leave to stand for @. ; Serve with // {name} rice, prep @ ; Reheat leftovers for @. ; Rising time: @
  count:
    servings ; How many people it serves: >
      Serves @ ; Yield: @ portions ; Enough for @ hungry people
    others: >
      @ ingredients ; @ cloves of garlic ; Double it to feed @. ; @ comments ; Step @
  hundreds:
    calories ; The calories in one serving: >
      [@ kcal] per serving ; Calories | @ ; Each bowl has @ calories.
    others: >
      The whole pot holds [@ kcal]. ; [@ kcal] per 100 g ; Sodium | @ mg ; The takeaway version has @ calories a portion.
report:
  page: "{own} survey | {org} // {own} survey"
  thousands:
    sample size ; The number of people who answered the survey: >
      Respondents: @ ; We heard from @ adults. ; n = @ ; Of {thousands} people invited, @ replied.
    downloads ; How often the report was downloaded: >
      @ downloads ; Downloaded @ times
    others: >
      Of @ people invited, {thousands} replied. ; Last year's survey had @ respondents. ; We aim to reach @ people next time. ; @ words
  org:
    funder ; The organisation that paid for the survey: >
      Funded by @ ; Made possible by a grant from @. ; Sponsor | @
    others: >
      Fieldwork by @ ; As cited by @ ; Hosted by @ ; An earlier survey was funded by @.
  url:
    data link ; The address where the data can be downloaded: >
      Data: @ ; Download the tables from @ ; The full data set is at @.
    others: >
      Questionnaire: @ ; Privacy policy | @ ; Last year's data are at @. ; Follow us at @ ; Licence: @
forum:
  page: "{own}? – {org} Community // {own}?"
  person:
    asker ; The user who asked the question: >
      Asked by @ ; @ started this thread ; Original poster | @
    answerer ; The author of the accepted answer: >
      Accepted answer by @ ; Solved by @ ; Best answer // @
    others: >
      Edited by @ ; Moderator: @ ; Last reply from @ ; Top contributors // @ ; Closed by @
  date:
    asked ; The date the question was posted: >
      Asked @ ; Opened on @ ; Posted @ by {person}
    others: >
      Last activity @ ; Member since @ ; Answered @ ; Similar threads // {name}? Asked @ ; Locked on @
obituary:
  page: "{person} remembered | {org} // A life in music"
  date:
    date of birth ; The date she was born: >
      Born @ ; Born | @, {place} ; She came into the world on @.
    date of death ; The date she died: >
      Died @ ; She passed away peacefully on @. ; Date of death: @
    others: >
      The funeral is on @. ; Married @ ; Her husband died on @. ; Published @ ; Her son was born on @.
  place:
    birthplace ; The town where she was born: >
      Born in @ ; Birthplace | @ ; A native of @, she left at eighteen.
    others: >
      She grew up in @. ; Died in @ ; Her father was born in @. ; Residence | @ ; She studied in @.
app:
  page: "{own} – Apps on {org} // {own}"
  version:
    version ; The current version of the app: >
      Version @ ; Current version | @ ; What's new in @ ; You are downloading v@
    others: >
      Requires Android @ or later ; Previous version: @ ; Beta testers can try @. ; Fixes a crash introduced in @ ; Version @ is coming next month.
  count:
    size ; The download size of the app: >
      Size | [@ MB] ; A [@ MB] download ; Download ([@ MB])
    others: >
      Offline maps take another [@ MB]. ; Needs [@ MB] of RAM ; Attach files of up to [@ MB] ; Now [@ MB] smaller
  url:
    website ; The developer's website: >
      Website: @ ; Visit us at @ ; Homepage | @
    others: >
      Privacy policy: @ ; Report bugs at @ ; Our old site, @, has closed. ; Map data from @
