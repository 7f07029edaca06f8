const grounds = {};
const groundsOf = (answer) => (grounds[answer.dataset.grounds] ??= unpack(answer.dataset.grounds));

/** The passage, with the statement's longer words and its numbers marked. */
function quoted(passage, claim) {
  const stem = (word) => (/^(\p{L}{4}|\p{N})/u.test(word) ? word.toLowerCase().slice(0, 6) : null);
  const words = (text) => text.split(/([\p{L}\p{N}]+)/u);
  const wanted = new Set(words(claim).map(stem).filter(Boolean));
  const marked = words(passage).map((word) => (wanted.has(stem(word)) ? element("mark", {}, word) : word));
  return element("blockquote", { dir: "auto" }, marked);
}

function sourceCard(source, ground, claim) {
  const name = source.url ? element("a", { href: source.url, rel: "noopener nofollow" }, source.name) : source.name;
  return element(
    "section",
    { className: `ground ${ground.tone}` },
    element("h4", {}, `[${source.label}] `, name, " ", element("span", { className: `tag ${ground.tone}` }, ground.verdict)),
    element("p", {}, ground.said),
    ground.passage && [element("p", { className: "label" }, ground.caption), quoted(ground.passage, claim)],
  );
}

const claimOf = (statement) => statement.querySelector(".claim").textContent;

/** Cited and supporting sources come first. Failing those, the one that came closest. */
async function showStatement(statement) {
  const { sources, statements } = await groundsOf(statement.closest(".answer"));
  const all = statements[statement.dataset.row].map((ground, place) => ({ ...ground, source: sources[place] }));
  const matters = (ground) => Boolean(ground.cited || ground.tone);
  all.sort((a, b) => b.cited - a.cited || matters(b) - matters(a) || (b.score ?? -1) - (a.score ?? -1));
  const cards = all.map((ground) => sourceCard(ground.source, ground, claimOf(statement)));
  const others = cards.splice(Math.max(all.filter(matters).length, 1));
  if (others.length) {
    const title = `${others.length} other source${others.length > 1 ? "s" : ""}`;
    cards.push(element("details", {}, element("summary", {}, title), others));
  }
  if (!all.length) cards.push(element("p", { className: "note" }, "The answer lists no sources."));
  statement.querySelector(".grounds").replaceChildren(...cards);
}

async function showCell(cell) {
  const answer = cell.closest(".answer");
  const { row } = cell.parentElement.dataset;
  const place = cell.cellIndex - 1;
  const { sources, statements } = await groundsOf(answer);
  const claim = claimOf(answer.querySelector(`.statement[data-row="${row}"]`));
  answer.querySelector(".chosen")?.classList.remove("chosen");
  cell.classList.add("chosen");
  const panel = answer.querySelector(".cell-grounds");
  panel.replaceChildren(
    element("p", { dir: "auto" }, element("b", {}, `Statement ${Number(row) + 1}. `), claim),
    sourceCard(sources[place], statements[row][place], claim),
  );
  panel.scrollIntoView({ block: "nearest" });
}

// `toggle` does not bubble, so it is caught on its way down.
addEventListener("toggle", ({ target }) => target.matches(".statement[open]") && showStatement(target), true);
addEventListener("click", ({ target }) => {
  const cell = target.closest?.(".matrix tbody td");
  if (cell) showCell(cell);
});
