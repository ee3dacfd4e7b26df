// Unpacks the replay and puts the page together.
//
// A game's scripts define openMatch(replay), which returns:
//   steps, rows, columns   the length of the recording, and the size of the board
//   pace                   steps a second at normal speed
//   marks, legend          [{step, seat, kind, text}] in order, and a word for each kind (see markShapes)
//   seek(step)             goes to the state after that many steps
//   clock(), caption(chosen)
//   standing(seat)         {row, column, score, status, out, meter, meterText, facts}
//   draw(pen, view, progress, chosen)   in units of one square; progress, from 0 to 1, animates the latest step
// and may add:
//   inspect(seat, panel, player)        fills the debugger's panel, and returns a function that updates it
//   neighbour(direction, chosen)        the step that an arrow key goes to
//   stepOfRound(round), lastStep(seat), note
//   size                                the board's size in words, if the game does not say rows × columns

async function start() {
  try {
    assemble(await unpack(byId("replay").textContent));
    byId("notice").hidden = true;
  } catch (error) {
    byId("app").hidden = true;
    byId("notice").textContent = "This replay cannot be shown. The page may be damaged, or the browser too old.";
    console.error(error);
  }
}

function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

function assemble(replay) {
  const match = openMatch(replay);
  const player = new Player(match);
  const game = replay.game[0].toUpperCase() + replay.game.slice(1);
  document.title = printable(`${game}: ${replay.robots.map((robot) => robot.name).join(", ")}`);
  setText(byId("title"), game);
  setText(byId("seed"), [`seed ${replay.seed}`, match.size ?? `${match.rows} × ${match.columns}`, match.note].filter(Boolean).join(" · "));
  byId("app").style.setProperty("--board-shape", Math.max(0.8, Math.min(match.columns / match.rows, 2)));
  byId("app").hidden = false;

  const camera = new Camera(byId("board"), player, replay.robots.length);
  showCards(replay.robots, player);
  showFeed(player);
  showResult(replay.robots, player);
  showDebugger(replay.robots, player);
  showTimeline(replay.robots.length, player);
  connectControls(replay.robots.length, player, camera);
  connectLink(replay.robots.length, player);
  player.onChange(() => {
    setText(byId("clock"), match.clock());
    setText(byId("caption"), match.caption(player.chosen));
  });
  player.announce();
}
