"use strict";
const PAGE = 100;
const results = [...document.querySelectorAll(".result")];
const filter = document.querySelector(".filter");

if (filter) {
  const more = document.getElementById("more");
  const texts = results.map((result) => result.textContent.toLowerCase());
  let shown = PAGE;
  const update = () => {
    const words = filter.elements.text.value.toLowerCase().split(/\s+/);
    const status = filter.elements.status.value;
    let matches = 0;
    results.forEach((result, index) => {
      const fits = (!status || result.dataset.status === status) &&
        words.every((word) => texts[index].includes(word));
      result.hidden = !fits || ++matches > shown;
    });
    more.hidden = matches <= shown;
    filter.elements.count.value =
      `${matches.toLocaleString("en")} of ${results.length.toLocaleString("en")}`;
  };
  filter.addEventListener("input", () => { shown = PAGE; update(); });
  filter.addEventListener("submit", (event) => event.preventDefault());
  more.addEventListener("click", () => {
    const last = results.findLast((result) => !result.hidden);
    shown += 5 * PAGE;
    update();
    last.querySelector("summary").focus();
  });
  update();
}

// A result's figures become a table only when it is opened, so that a long list loads quickly.
function addFigures(result) {
  const table = document.getElementById("figures").content.cloneNode(true);
  for (const [wrong, ...cells] of JSON.parse(result.dataset.figures)) {
    const row = table.querySelector("tbody").insertRow();
    row.classList.toggle("wrong", wrong);
    cells.forEach((text, index) => {
      const className = table.querySelectorAll("th")[index].className;
      Object.assign(row.insertCell(), { textContent: text, className });
    });
  }
  result.querySelector(".inside").append(table);
  delete result.dataset.figures;
}

function centre(drawing) {
  const node = drawing.querySelector(".marked rect") ?? drawing.querySelector("rect");
  const box = node.getBoundingClientRect();
  const frame = drawing.getBoundingClientRect();
  drawing.scrollLeft += (box.left + box.right - frame.left - frame.right) / 2;
}

document.addEventListener("toggle", ({ target }) => {
  if (target.dataset.figures) addFigures(target);
  if (target.open) target.querySelectorAll(".drawing").forEach(centre);
}, true);
document.querySelectorAll(".drawing").forEach(centre);

document.addEventListener("click", async ({ target }) => {
  const link = target.closest("a[href^='#']");
  document.getElementById(link?.hash.slice(1))?.closest("details")?.setAttribute("open", "");
  if (!target.matches(".copy button")) return;
  const text = target.closest(".copy").querySelector("pre");
  try {
    await navigator.clipboard.writeText(text.textContent);
    target.textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(text);
    target.textContent = "Selected";
  }
  setTimeout(() => { target.textContent = "Copy"; }, 2000);
});
