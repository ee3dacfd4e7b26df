// The standings. Users' text only ever reaches the page as text nodes.

const byId = (id) => document.getElementById(id);
const report = JSON.parse(byId("data").textContent);
const entries = report.entries;
const twins = new Set(report.same.flat());

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children.filter((child) => child || child === 0));
  return made;
}

function styled(made, style) {
  Object.assign(made.style, style);
  return made;
}

const percent = (rate) => (rate > 0 && rate < 0.0005 ? "<0.1" : (100 * rate).toFixed(1)) + "%";

// scale returns round ticks that take in every interval, and where on the axis a score lies.
function scale() {
  const least = Math.min(...entries.map((entry) => entry.interval[0]));
  const most = Math.max(...entries.map((entry) => entry.interval[1]));
  const rough = (most - least || 1) / 6;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((multiple) => multiple * power >= rough);
  const first = Math.floor(least / step);
  const steps = Math.max(1, Math.ceil(most / step) - first);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, i) => Number(((first + i) * step).toPrecision(12))),
    place: (score) => (100 * (score / step - first)) / steps,
  };
}

function drawStandings() {
  document.title = byId("title").textContent = report.title;
  byId("headline").textContent = report.headline;
  byId("provenance").textContent = report.provenance;

  const { ticks, place } = scale();
  byId("standings").style.setProperty("--tick", `${100 / (ticks.length - 1)}%`);
  byId("axis").append(element("div", "track", ...ticks.map((tick) => styled(element("span", "tick", tick), { left: `${place(tick)}%` }))));
  const rows = entries.map((entry, index) => standingRow(entry, entries[index - 1], place));
  byId("standings").tBodies[0].append(...rows);

  byId("filter").oninput = (event) => {
    const wanted = event.target.value.trim().toLowerCase();
    rows.forEach((row, index) => {
      row.hidden = !`${entries[index].name} ${entries[index].file}`.toLowerCase().includes(wanted);
      if (row.hidden && row.classList.contains("open")) row.click();
    });
  };
}

function standingRow(entry, above, place) {
  const [low, high] = entry.interval;
  const tie = element("td", "tie");
  tie.classList.toggle("above", Boolean(above?.close_to_next));
  tie.classList.toggle("below", entry.close_to_next);
  if (entry.close_to_next) tie.title = "Cannot be told apart from the entry below";

  const row = element("tr", "row",
    element("td", "faint", entry.rank),
    tie,
    element("td", "name",
      element("button", "", entry.name),
      twins.has(entry.name) && element("span", "tag", "same program"),
      entry.warnings && element("span", "tag", "warnings")),
    element("td", "mean", entry.mean_score.toFixed(2)),
    element("td", "faint", `${low.toFixed(2)} – ${high.toFixed(2)}`),
    element("td", "plot", element("div", "track",
      styled(element("span", "lead"), { width: `${place(low)}%` }),
      styled(element("span", "bar"), { left: `${place(low)}%`, width: `${place(high) - place(low)}%` }),
      styled(element("span", "dot"), { left: `${place(entry.mean_score)}%` }))),
    element("td", "", percent(entry.win_rate)),
    element("td", entry.fault_rate > 0 ? "bad" : "faint", percent(entry.fault_rate)),
    element("td", "", percent(entry.zero_rate)),
    element("td", "faint", entry.time));
  row.onclick = () => {
    const open = row.classList.toggle("open");
    row.querySelector("button").ariaExpanded = open;
    if (open) row.after(detailRow(entry, row.cells.length));
    else row.nextElementSibling.remove();
  };
  return row;
}
