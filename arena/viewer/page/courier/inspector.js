// The debugger's view of one robot: its latest turn, its plan and its load.

const commandWords = { N: "Move N", E: "Move E", S: "Move S", W: "Move W", p: "Pick", d: "Drop" };
const mostRows = 100;

function inspectCourier(recording, seat, panel) {
  const track = recording.tracks[seat];
  const [latest, load] = [section("latest-turn", ""), section("load", "")];
  panel.append(latest, load);
  return () => {
    latest.replaceChildren(...describeTurn(track, Math.min(recording.step, track.length)));
    load.replaceChildren(...describeLoad(recording, seat));
  };
}

function describeTurn(track, step) {
  const state = track.after(step);
  const { goal, note, squares } = track.planAt(step);
  const fact = (name, value) => [element("dt", "", name), element("dd", "", value || "—")];
  const command = commandWords[state.command] && element("code", "", `${state.bid} ${commandWords[state.command]}`);
  const facts = [
    fact("said", command),
    fact("and", tellTurn(track, step)),
    fact("is at", squareName(state.at)),
    fact("goal", goal && squareName(goal) + (squares.length > 0 ? `, ${grouped(squares.length)} to go` : "")),
    fact("note", note),
  ];
  return [element("h2", "", step > 0 ? `Its turn ${grouped(step)}` : "Before its first turn"), element("dl", "", ...facts.flat())];
}

function describeLoad(recording, seat) {
  const load = recording.loads[seat];
  const title = element("h2", "", `Load: ${grouped(recording.tracks[seat].after(recording.step).weight)} of ${grouped(recording.capacity)}`);
  const row = (tag, ...cells) => element("tr", "", ...cells.map((cell) => element(tag, "", cell)));
  const rows = load.slice(0, mostRows).map((parcel) => row("td", `#${parcel.id}`, squareName(parcel.dest), grouped(parcel.weight)));
  const more = load.length > mostRows ? [element("p", "quiet", `and ${grouped(load.length - mostRows)} more`)] : [];
  const table = load.length > 0 ? element("table", "", row("th", "package", "bound for", "weight"), ...rows) : element("p", "quiet", "It carries nothing.");
  return [title, element("div", "scrolls", table, ...more)];
}
