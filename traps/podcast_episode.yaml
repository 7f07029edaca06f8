description: A long episode page with show notes, a sponsor and comments.

fields:
  guest: {type: person, description: The guest interviewed in this episode}
  episode_number: {type: number, description: The number of this episode}
  length: {type: duration, description: The length of this episode}
  transcript_url: {type: url, description: The URL of this episode's transcript}

values:
  network: {make: company, suffix: [Audio, Media]}
  sponsor: {make: company, suffix: Coffee}
  town: {make: town}
  show: ["The {{ network.short }} Upkeep Hour", "{{ network.short }} at Work"]
  episode:
    - {title: Keeping the Town Clock Honest, hook: "Who climbs the tower when the clock runs slow?", job: who repairs tower clocks, topic: Why a cold night makes a pendulum hurry}
    - {title: The Organ Tuner's Ear, hook: "How do you tune an instrument that is bigger than your house?", job: who tunes pipe organs, topic: "Mice, candle soot and other enemies of a pipe"}
    - {title: Under the Swing Bridge, hook: "What does it take to move a road out of the way of a boat?", job: who maintains swing bridges, topic: Greasing a gear as wide as a living room}
  guest: {make: person}
  engineer: {make: person, unlike: guest}
  listeners: {make: person, count: 3, unlike: [guest, engineer]}
  episode_number: {make: number, min: 112, max: 240}
  length: {make: duration, min: 38, max: 58, format: short}
  transcript_code: {make: code, pattern: "t*******"}
  transcript_url: "https://text.{{ network.domain }}/{{ transcript_code }}"

traps:
  host-not-guest:
    field: guest
    kind: role
    why: That is the host, who asks the questions.
    values:
      host: {make: person, unlike: [guest, engineer, listeners]}
    decoy: host
    decoy_at: player
    decoy_line: <p>With <strong>{{ host }}</strong>, your host as always</p>

  guest-producer:
    field: guest
    kind: role
    why: A guest producer helped to make the episode and was not interviewed.
    values:
      producer: {make: person, unlike: [guest, engineer, listeners]}
    line: <p>Answering our questions is {{ guest }}, {{ episode.job }}.</p>
    decoy: producer
    decoy_at: credits
    decoy_line: '<li>Guest producer: {{ producer }}</li>'

  archive-episode-number:
    field: episode_number
    kind: entity
    why: That is the number of an older episode from the archive.
    values:
      old_number: {make: number, min: 61, max: 98}
    decoy: old_number
    decoy_at: archive
    decoy_line: '<p><a href="/episodes/last-switchboard">Episode {{ old_number }}</a>: the last switchboard operator in the county.</p>'

  long-running-show:
    field: episode_number
    kind: none
    why: The show's age and schedule invite an estimate, but the episode is not numbered.
    line: <p>You are listening to show {{ episode_number }}.</p>
    line_at: player
    decoy_at: notes
    decoy_line: <p>After all these years and well over a hundred episodes, this may be our favorite yet.</p>

  player-loading:
    field: length
    kind: stand_in
    why: The player's empty clock is not a length.
    line: <p>The whole episode runs for {{ length.long }}, about right for a long commute.</p>
    line_at: notes
    decoy: "--:--"
    decoy_at: player
    decoy_line: <p class="muted">Length <span>--:--</span></p>

  bonus-length:
    field: length
    kind: entity
    why: That is the length of a separate bonus episode for members.
    values:
      bonus: {make: duration, min: 14, max: 27, format: short}
    decoy: bonus
    decoy_at: notes
    decoy_line: '<p>Members also get a separate bonus episode, a tour of the workshop. Length: {{ bonus }}</p>'

  sponsor-link:
    field: transcript_url
    kind: role
    why: That is the shop of the sponsor who pays for transcripts, not a transcript.
    values:
      sponsor_url: "https://{{ sponsor.domain }}/listeners"
    decoy: sponsor_url
    decoy_at: sponsor
    decoy_line: <p>They also pay for our transcripts, so thank them by ordering at <a href="{{ sponsor_url }}">{{ sponsor_url }}</a></p>

  transcripts-promised:
    field: transcript_url
    kind: none
    why: The page says that transcripts exist and names the network's site, but gives no address for this one.
    decoy_at: credits
    decoy_line: <li>Every episode is transcribed by hand. We are part of {{ network }} ({{ network.domain }}).</li>

wild:
  site: media
  marked_up_as: PodcastEpisode
  others:
    [The Ferry That Never Stops, "Who Paints the Road Signs?", A Night at the Sorting Office,
     The Seed Vault Keeper, Mending the Museum's Whale, Life on the Gritting Crew, The Last Neon Bender,
     Inside the Lost Property Room]
  fields:
    guest:
      brief: [guest, Episode guest]
      labels:
        [Guest, Our guest is _, Interview with _, In conversation with _, We talk to _,
         Interviewee, Joining us as our guest is _]
      lookalikes:
        [Theme music by _, Cover art, Mixed by _, Fact-checking, Next week's guest, Topic suggested by listener _]
    episode_number:
      property: episodeNumber
      brief: [episode number]
      labels:
        [Episode, Ep. _, Episode no., Episode number, Show no. _, Installment,
         Number _ in the series]
      lookalikes:
        [Listener notes received, Stations that carry the show, Photos in the gallery, Playlist adds,
         Transcript paragraphs]
    length:
      property: duration
      brief: [Episode length]
      labels: [Length, Duration, Running time, _ listen, Runs _, Listening time, Episode length, Play (_)]
      lookalikes: [Your sleep timer, Left in your queue, The show's average episode, Companion video tour]
    transcript_url:
      brief: [transcript URL]
      labels:
        [Transcript, Read the transcript at _, Full transcript, Text version, Transcribed at _, Read along at _,
         Episode transcript, Written version]
      lookalikes: [Another show's transcript we quoted, Guest's reading list, Listener survey, Music credits]
