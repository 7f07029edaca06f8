description: A cohort course on a learning platform.

fields:
  instructor: {type: person, description: The instructor of this course}
  tuition: {type: money, description: The price of this course}
  start_date: {type: date, description: The date the next run of the course starts}
  video_length: {type: duration, description: The total length of the course's videos}

values:
  school: {make: company, suffix: [Academy, Learning]}
  course:
    - {title: Charts That Tell the Truth, pitch: Turn a messy spreadsheet into figures that people trust., first: Cleaning and shaping data, second: Choosing the right chart, third: Showing uncertainty, next: Dashboards in Depth}
    - {title: Field Recording from Scratch, pitch: Capture clean sound anywhere with gear that fits in a pocket., first: Microphones and placement, second: Working in wind and crowds, third: Editing and archiving, next: Mixing for Radio}
    - {title: Bookkeeping for Freelancers, pitch: Keep tidy books and stop dreading tax season., first: Invoices and receipts, second: Reconciling your accounts, third: Planning for a lean month, next: Pricing Your Work}
  instructor: {make: person}
  tuition: {make: money, min: 189, max: 449, step: 10, decimals: 0}
  start_date: {make: date, min: 2025-02-01, max: 2025-10-31}
  video_length: {make: duration, min: 380, max: 860, step: 5}

traps:
  teaching-assistant:
    field: instructor
    kind: role
    why: A teaching assistant helps the instructor and does not teach the course.
    values:
      assistant: {make: person, unlike: instructor}
    decoy: assistant
    decoy_at: how
    decoy_line: <p>Between lessons, teaching assistant {{ assistant }} answers questions in the forum.</p>

  graduate-quote:
    field: instructor
    kind: role
    why: That is a past student, whose own job happens to be instructing.
    values:
      graduate: {make: person, unlike: instructor}
    line: <p>Every lesson is written and presented by {{ instructor }}.</p>
    line_at: how
    decoy: graduate
    decoy_at: end
    decoy_line: |
      <h2>What students say</h2>
      <blockquote><p>“I used what I learned the very first week.”</p><p>{{ graduate }}, yoga instructor</p></blockquote>

  instructor-to-be-announced:
    field: instructor
    kind: stand_in
    why: A promise to announce someone is not a name.
    line: '<p class="card">Just in: {{ instructor }} has agreed to teach this course.</p>'
    line_at: end
    decoy: To be announced
    decoy_at: includes
    decoy_line: '<li>Instructor: To be announced</li>'

  follow-up-course-price:
    field: tuition
    kind: entity
    why: That is the price of another course.
    values:
      next_price: {make: money, min: 195, max: 495, step: 10, decimals: 0}
    line: <p>One payment of <strong>{{ tuition }}</strong> covers everything.</p>
    decoy: next_price
    decoy_at: end
    decoy_line: |
      <aside>
      <h2>Take this next</h2>
      <p><a href="/catalog/next">{{ course.next }}</a></p>
      <p>Tuition: {{ next_price }}</p>
      </aside>

  finished-cohort:
    field: start_date
    kind: stale
    why: That run of the course has already finished.
    values:
      last_start: {make: date, below: start_date, min: 120, max: 240}
    decoy: last_start
    decoy_at: end
    decoy_line: |
      <h2>Past groups</h2>
      <table>
      <tr><th>Start date</th><td>{{ last_start }}</td></tr>
      <tr><th>Status</th><td>Finished</td></tr>
      </table>

  coming-soon:
    field: start_date
    kind: stand_in
    why: Coming soon is not a date.
    line: <p>Your first class meets on {{ start_date }}.</p>
    line_at: how
    decoy: Coming soon
    decoy_at: includes
    decoy_line: '<li>Starts: <span class="badge">Coming soon</span></li>'

  preview-length:
    field: video_length
    kind: near
    why: That is the length of the free preview alone.
    values:
      preview: {make: duration, min: 11, max: 34}
    decoy: preview
    decoy_at: includes
    decoy_line: '<li>Free preview video length: {{ preview }}</li>'

  lesson-count:
    field: video_length
    kind: none
    why: A count of lessons invites an estimate, but no length is given.
    values:
      lessons: {make: number, min: 36, max: 58}
    line: <p>Watched back to back, the lessons run for {{ video_length }}.</p>
    line_at: end
    decoy_at: includes
    decoy_line: <li>{{ lessons }} videos, each short enough for a lunch break</li>

wild:
  site: market
  marked_up_as: Course
  others:
    [Spreadsheets Without Tears, Sketching on Location, Writing for the Web, First Steps in Statistics,
     Public Speaking for Introverts, Home Studio Lighting, Negotiation Basics, Intro to Typography]
  fields:
    instructor:
      property: instructor.name
      brief: [instructor, Course teacher]
      labels:
        [Instructor, Taught by _, Your teacher, Led by _, Tutor, Lecturer, Course instructor]
      lookalikes: [Captions by _, Video editor, Student of the month, Enrollment adviser, Course artwork by _]
    tuition:
      property: offers.price
      brief: [tuition, Course price]
      labels: [Tuition, Price, Course fee, Enroll for _, _ for the full course, Cost, Join for _, Enrollment fee]
      lookalikes:
        [Optional private coaching, Suggested equipment costs about _, Largest scholarship, All-access annual pass,
         Team dashboard add-on]
    start_date:
      brief: [Next start date]
      labels:
        [Starts, Next start, Begins _, Next cohort starts _, First day of class, Classes start on _,
         Upcoming start date, Kicks off _]
      lookalikes: [Syllabus revised, Alumni meetup, Scholarship essays due, Platform upgrade planned for _]
    video_length:
      brief: [Total video length]
      labels:
        [Total video, Video content, _ of video, Video runtime, Recorded lessons total _, All videos together,
         Watch time, On-demand video]
      lookalikes: [Reading, Final project takes about _, Live office hours, Bonus audio interviews, Exercises]
