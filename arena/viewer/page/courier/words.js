// Tells in words what a robot did.

const headingWords = { N: "north", E: "east", S: "south", W: "west" };
const deathWords = { drowned: "drowned", overbid: "could not pay its bid", malformed: "gave no valid command", quit: "left the game" };
const mostNamed = 4;

function squareName({ x, y }) {
  return `(${x},${y})`;
}

function tellPackages(verb, changes) {
  if (changes.length === 0) return [];
  const ids = changes.map(({ parcel }) => `#${parcel.id}`);
  return [`${verb} ${ids.length > mostNamed ? `${grouped(ids.length)} packages` : ids.join(", ")}`];
}

function tellDeath(track) {
  const { lost } = track.after(track.length);
  const how = Object.hasOwn(deathWords, track.death) ? deathWords[track.death] : `faulted (${track.death})`;
  return lost > 0 ? `${how}, losing ${grouped(lost)} ${lost > 1 ? "packages" : "package"}` : how;
}

// tellTurn goes on from a robot's name.
function tellTurn(track, step) {
  const state = track.after(step);
  if (step === 0) return "is ready";
  if (state.out) return tellDeath(track);
  const handled = (result) => state.handled.filter((change) => change.state === result);
  const way = headingWords[state.moves.at(-1)];
  const shoved = way && state.moves !== state.command; // a robot can make its own move, and then be pushed in vain
  const parts = [
    ...tellPackages("picked up", handled("carried")),
    ...(state.pushed ? [shoved ? `was pushed ${way}` : "was pushed"] : way ? [`moved ${way}`] : []),
    ...tellPackages("delivered", handled("delivered")),
    ...tellPackages("dropped", handled("lying")),
  ];
  return parts.join(", ") || (state.command in headings ? `could not move ${headingWords[state.command]}` : "waited");
}
