// One entry's matches and warnings, and the notes under the tables.

function detailRow(entry, columns) {
  const cell = element("td", "",
    element("p", "hint", `${entry.file} · ${entry.hash}`),
    element("div", "matches", ...entry.examples.map((match) => matchCard(entry, match))),
    entry.warnings && element("pre", "", entry.warnings.trimEnd()));
  cell.colSpan = columns;
  return element("tr", "detail", cell);
}

function matchCard(entry, match) {
  const packed = report.replays[match.number];
  const watch = element("button", "watch", "Watch");
  watch.onclick = () => watchReplay(`${entry.name}: ${match.title.toLowerCase()}`, packed);
  return element("div", "match",
    element("div", "heading", element("h3", "", match.title), packed && watch),
    element("p", "hint", `Match ${match.number + 1}, seed ${match.seed}`),
    match.fault && element("p", "hint bad", match.fault),
    element("ol", "", ...match.seats.map((seat, index) =>
      element("li", index === match.own ? "own" : "", element("div", "heading", element("span", "", seat.name), element("span", "", seat.score))))),
    element("code", "", packed ? match.command : `${match.command} --view`));
}

function watchReplay(title, packed) {
  const theatre = byId("theatre");
  const frame = theatre.querySelector("iframe");
  theatre.querySelector("h2").textContent = title;
  theatre.onclose = () => { frame.srcdoc = ""; };
  theatre.showModal();
  showReplay(frame, packed);
  frame.focus();
}

function drawNotes() {
  byId("same").hidden = report.same.length === 0;
  byId("same").append(element("ul", "", ...report.same.map((group) => element("li", "", group.join(", ")))));
  byId("excluded").hidden = report.excluded.length === 0;
  for (const { name, reason, details = "", withdrawn } of report.excluded) {
    const explanation = withdrawn ? `${reason}\n${details}` : details || reason;
    byId("excluded").append(element("h3", "", name), element("pre", "", explanation.trimEnd()));
  }
}
