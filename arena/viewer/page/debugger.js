// The chosen robot's panel: whatever its game shows of it, and its log.

const logLinesShown = 200;

function showDebugger(robots, player) {
  const panel = byId("debugger");
  let chosen = -1;
  let updates = [];
  player.onChange(() => {
    if (chosen !== player.chosen) {
      chosen = player.chosen;
      panel.replaceChildren();
      panel.hidden = chosen < 0;
      panel.style.setProperty("--seat", seatColour(Math.max(chosen, 0)));
      byId("app").classList.toggle("debugging", chosen >= 0);
      updates = chosen < 0 ? [] : [player.match.inspect?.(chosen, panel, player), showLog(robots[chosen].log, panel, player)];
    }
    for (const update of updates) update?.();
  });
}

// section returns a titled part of the panel.
function section(className, title, ...children) {
  return element("section", className, element("h2", "", title), ...children);
}

function showLog(log, panel, player) {
  const lines = log?.lines ?? [];
  if (lines.length === 0) return null;
  const list = element("div", "scrolls");
  panel.append(section("log", log.dropped ? `Log (its last ${grouped(log.dropped)} lines were not recorded)` : "Log", list));
  let shown;
  return () => {
    const count = countUpTo(lines, player.step);
    if (count === shown) return;
    shown = count;
    const latest = lines.slice(Math.max(0, count - logLinesShown), count);
    const fresh = (line) => (line.step === latest.at(-1).step ? "latest" : "");
    list.replaceChildren(...latest.map((line) => button(fresh(line), () => player.seek(line.step), line.text)));
    list.scrollTop = list.scrollHeight;
  };
}
