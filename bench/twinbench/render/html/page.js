/** Builds an element. Strings become text nodes, so no string is ever read as markup. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter((child) => child || child === 0));
  return made;
}

/** Reads what the `data` macro packed. */
async function unpack(id) {
  const text = atob(document.getElementById(id).textContent);
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** Sorts each body by its cells' `data-sort`. Cells with none go last, whichever the direction. */
function sortTable(header) {
  const table = header.closest("table");
  const reversed = { ascending: "descending", descending: "ascending" };
  const direction = reversed[header.ariaSort] ?? header.dataset.first;
  for (const other of table.querySelectorAll("[aria-sort]")) other.ariaSort = null;
  header.ariaSort = direction;
  const sign = direction === "ascending" ? 1 : -1;
  const key = (row) => row.cells[header.cellIndex]?.dataset.sort;
  const order = header.matches(".names") ? new Intl.Collator("en", { numeric: true }).compare : (a, b) => a - b;
  for (const body of table.tBodies) {
    const rows = [...body.querySelectorAll("tr:not(.group)")];
    const known = rows.filter(key).sort((a, b) => sign * order(key(a), key(b)));
    body.append(...known, ...rows.filter((row) => !key(row)));
  }
}

for (const header of document.querySelectorAll("th[data-first]")) {
  header.addEventListener("click", () => sortTable(header));
}

const overflowing = new ResizeObserver((entries) => {
  for (const { target } of entries) target.classList.toggle("wide", target.scrollWidth > target.clientWidth + 1);
});
for (const frame of document.querySelectorAll(".scroll")) overflowing.observe(frame);

document.getElementById("theme").addEventListener("click", () => {
  const { style } = document.documentElement;
  const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  style.colorScheme = (style.colorScheme || usual) === "dark" ? "light" : "dark";
});
