// The debugger's view of one robot: its latest turn, what it sensed, its source, its calls and their variables.

const headingNames = ["north", "east", "south", "west"];

function inspectRobot(recording, robot, seat, panel, player) {
  const track = recording.tracks[seat];
  const source = robot.source && new SourceView(robot.source, track, player);
  const latest = section("latest-turn", "");
  const calls = element("div", "scrolls");
  const side = element("div", "side", latest, ...(track.stacks ? [section("calls", "Calls and variables", calls)] : []));
  panel.append(source ? element("div", "inspector", section("source", robot.file ?? "Source", source.list), side) : side);

  let shown;
  return () => {
    if (shown === track.taken) return;
    shown = track.taken;
    const turn = recording.turn(seat);
    latest.replaceChildren(...describeTurn(recording, turn));
    calls.replaceChildren(...(turn && track.stacks ? describeCalls(track, turn, source) : []));
    const callers = turn ? track.frames(turn.index).map((frame) => frame.line) : [];
    if (source) source.light(turn?.line ?? 0, callers, turn?.mark === "fault" ? "faulted" : "acting");
  };
}

function describeTurn(recording, turn) {
  if (!turn) return [element("h2", "", "Before its first turn"), element("p", "quiet", "Press → to step through its turns.")];
  const stood = recording.undo(recording.robot(turn.seat), turn.seat, turn);
  const thing = (index) => element("span", "thing", thingIcon(index), thingNames[index]);
  const fact = (name, ...value) => [element("dt", "", name), element("dd", "", ...value)];
  return [
    element("h2", "", `Its turn in round ${grouped(turn.round)}`),
    element(
      "dl",
      "",
      ...fact("stood", `at ${stood.row},${stood.column} facing ${headingNames[stood.facing]}`),
      ...fact("saw", thing(turn.seen), `${turn.distance} away`),
      ...fact("smelled", ...(turn.smelled.length > 0 ? turn.smelled.map(thing) : ["nothing"])),
      ...fact("did", element("code", "", turn.action)),
    ),
    element("p", turn.failed ? "outcome failed" : "outcome", turn.text ?? ""),
  ];
}

// describeCalls falls back on the latest stack that was recorded: there is none in a turn of faulting or finishing.
function describeCalls(track, turn, source) {
  let index = turn.index;
  while (index >= 0 && track.stacks.call[index] === 0) index--;
  if (index < 0) return [element("p", "quiet", "None were recorded.")];

  const frames = track.frames(index);
  const changes = changesIn(track, index);
  const parts = frames.map(({ scope, line }) => {
    const title = button("call", () => source && source.reveal(line), element("b", "", scope.method || "main program"), element("span", "", `line ${line}`));
    const variables = scope.cells.map((cell) => describeVariable(track.stacks.names[cell], track.variables[cell], changes.get(cell)));
    return element("div", "frame", title, ...variables, ...(scope.more ? [element("p", "quiet", `and ${grouped(scope.more)} more`)] : []));
  });
  const skipped = track.stacks.depth[index] - frames.length;
  if (skipped > 0) parts.splice(-1, 0, element("p", "quiet frame", `… ${grouped(skipped)} more calls`));
  if (index < turn.index) parts.unshift(element("p", "quiet", `As they were in round ${grouped(turn.round - turn.index + index)}:`));
  return parts;
}

// changesIn maps each variable that differs from the robot's previous turn to a note of what it was.
function changesIn(track, index) {
  const cellsAt = (turn) => track.frames(turn).flatMap((frame) => frame.scope.cells);
  const changes = new Map();
  if (!(track.stacks.call[index - 1] > 0)) return changes;
  track.values.each(index, (cell, delta) => changes.set(cell, `${(track.variables[cell] - delta) | 0} →`));
  const existed = new Set(cellsAt(index - 1));
  for (const cell of cellsAt(index)) if (!existed.has(cell)) changes.set(cell, "new");
  return changes;
}

function describeVariable(name, value, change) {
  return element("div", change ? "variable changed" : "variable", element("span", "name", name), element("span", "was", change ?? ""), element("span", "now", value));
}
