description: The release announcement of a developer tool.

fields:
  version: {type: text, description: The version number of this release}
  release_date: {type: date, description: The date this version was released}
  license: {type: text, description: The license of the project itself}
  docs_url: {type: url, description: The current URL of the project's documentation}

values:
  project: {make: brand}
  tool:
    - {what: a backup tool that encrypts before it uploads, added: Interrupted uploads resume where they stopped., fixed: Restoring a folder no longer resets its permissions.}
    - {what: a fast static site builder, added: Only the pages that changed are rebuilt., fixed: Links with accented letters are no longer reported as broken.}
    - {what: a schema migration tool for SQL databases, added: A dry run prints each statement and the locks it will take., fixed: A failed rollback no longer leaves the history table locked.}
  version: {make: code, pattern: "4.%.%"}
  release_date: {make: date, min: 2023-02-01, max: 2025-05-31}
  license: [Apache-2.0, MPL-2.0, BSD-3-Clause, EUPL-1.2]
  host: {make: brand, unlike: project}
  docs_url: "https://{{ host.domain }}/{{ project.slug }}/handbook"
  commit: {make: code, pattern: "c*******"}
  maintainer: {make: person}

traps:
  version-with-the-bug:
    field: version
    kind: stale
    why: That is an earlier version, whose bug this release fixes.
    values:
      earlier: {make: code, pattern: "3.%.%"}
    decoy: earlier
    decoy_at: changes
    decoy_line: <li>Fixed a slow start that has been with us since version {{ earlier }}.</li>

  bundled-library-version:
    field: version
    kind: entity
    why: That is the version of a bundled library.
    values:
      library: {make: brand, unlike: [project, host]}
      library_version: {make: code, pattern: "2.1#.%"}
    line: <tr><th>Tag</th><td><code>{{ version }}</code></td></tr>
    line_at: details
    decoy: library_version
    decoy_at: changes
    decoy_line: <li>The bundled lib{{ library.slug }} parser moves to version {{ library_version }}.</li>

  candidate-date:
    field: release_date
    kind: near
    why: That is the date of a test build, which came before the release.
    values:
      candidate_date: {make: date, below: release_date, min: 12, max: 45}
    decoy: candidate_date
    decoy_at: details
    decoy_line: <tr><th>First beta released</th><td>{{ candidate_date }}</td></tr>

  missed-date:
    field: release_date
    kind: stale
    why: The release was planned for that day and missed it.
    values:
      planned: {make: date, below: release_date, min: 9, max: 40}
    line: <p>The builds finally went out on {{ release_date }}.</p>
    line_at: end
    decoy: planned
    decoy_at: changes
    decoy_line: <li>We fixed a late data-loss bug, which made us miss our release date of {{ planned }}.</li>

  see-license-file:
    field: license
    kind: stand_in
    why: A pointer to a file does not name the license.
    line: <p>You may use, change and share {{ project }} on the terms of {{ license }}.</p>
    line_at: end
    decoy: See COPYING file
    decoy_at: details
    decoy_line: <tr><th>License</th><td>See COPYING file</td></tr>

  open-source-unnamed:
    field: license
    kind: none
    why: Being open source suggests a popular license, but the page names none.
    decoy_at: end
    decoy_line: <p>{{ project }} is free and open source, and always will be. Pull requests are welcome.</p>

  retired-wiki:
    field: docs_url
    kind: stale
    why: The page says that the documentation is no longer at that address.
    values:
      wiki_url: "https://wiki.{{ project.domain }}/docs"
    decoy: wiki_url
    decoy_at: changes
    decoy_line: <li>The documentation at {{ wiki_url }} has been shut down, so update your bookmarks.</li>

  docs-mentioned:
    field: docs_url
    kind: none
    why: The project's domain suggests an address for the docs, but none is given.
    decoy_at: before
    decoy_line: <p>We have also rewritten the online docs. Send corrections to hello@{{ project.domain }}.</p>

wild:
  site: organisation
  marked_up_as: SoftwareApplication
  others: ["{{ project }} CLI", "{{ project }} Server", "lib{{ project.slug }}", "{{ project }} Desktop"]
  fields:
    version:
      property: softwareVersion
      brief: [version, Release version]
      labels:
        [Version, Release, Current version, Latest stable, Stable version, Now at version _,
         Release number]
      lookalikes:
        [Minimum compiler version, Plugin API level, Config file schema, Tested on kernel _, Installer framework]
    release_date:
      property: datePublished
      brief: [release date]
      labels:
        [Released, Release date, Shipped _, Published, Out since _, Released on _, Date of release, Available since _]
      lookalikes: [Signing key created, Security audit, Contributor summit, Code of conduct revised]
    license:
      property: license
      brief: [Project license]
      labels:
        [License, Licensed under _, Released under _, Project license, Source code license, Available under _,
         Terms for the code, Distributed under _]
      lookalikes:
        [Bundled font's license, A third-party plugin uses _, Vendored parser's license,
         The test runner we use is under _]
    docs_url:
      brief: [Documentation URL]
      labels:
        [Documentation, Docs, Read the docs at _, Manual, User guide, Full documentation at _, Handbook,
         Reference docs]
      lookalikes:
        [A dependency's manual, An unrelated tool with a similar name, Our build system's own guide,
         Hosting provider's help]
