// Draws the robots and what they are doing: their trails, zaps, loads, and the chosen one's senses.

const compass = [[0, -1], [1, 0], [0, 1], [-1, 0]];
const distantRobot = 28; // pixels, when a square is too small to hold one
const trailTurns = 12;
const beamSteps = 4; // for which a zap glows

function middleOf(robot, ahead = 0) {
  const [dx, dy] = compass[robot.facing];
  return { x: robot.column + 0.5 + dx * ahead, y: robot.row + 0.5 + dy * ahead };
}

function drawLine(pen, points, colour, width, dash = []) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round", lineJoin: "round" });
  pen.setLineDash(dash);
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.stroke();
  pen.setLineDash([]);
}

function drawAction(pen, view, recording, progress, chosen) {
  const size = view.scale >= smallestClearSquare ? 1 : distantRobot / view.scale;
  const latest = recording.latest();
  const actors = recording.tracks.map((_, seat) => {
    const robot = recording.robot(seat);
    const before = latest ? recording.undo(robot, seat, latest) : robot;
    return { seat, robot, before, size, turn: recording.turn(seat), ...glide(before, robot, progress) };
  });
  for (const actor of actors) drawTrail(pen, recording, actor);
  if (actors[chosen]?.turn && actors[chosen].robot.hp > 0) drawSenses(pen, recording, actors[chosen]);
  for (const actor of actors.filter(({ robot }) => robot.hp === 0)) drawWreck(pen, actor);
  for (const actor of actors) drawBeam(pen, actor, recording.step - actor.turn?.step - 1 + progress);
  for (const actor of actors.filter(({ robot }) => robot.hp > 0)) drawActor(pen, actor, actor.seat === chosen);
  if (latest) drawEffects(pen, actors[latest.seat], actors[latest.victim], progress);
}

// glide returns where a robot is, and its angle, part of the way through a step.
function glide(before, after, progress) {
  const eased = progress * progress * (3 - 2 * progress);
  const [from, to] = [middleOf(before), middleOf(after)];
  const quarters = ((after.facing - before.facing + 5) % 4) - 1; // the short way round
  return { x: from.x + (to.x - from.x) * eased, y: from.y + (to.y - from.y) * eased, angle: ((before.facing + quarters * eased) * Math.PI) / 2 };
}

function drawTrail(pen, recording, { seat, robot, turn, x, y, size }) {
  if (!turn || robot.status > 0) return;
  let from = { x, y };
  for (let back = 0; back < trailTurns && back <= turn.index; back++) {
    robot = recording.undo(robot, seat, { seat, index: turn.index - back });
    const to = middleOf(robot);
    pen.globalAlpha = 0.4 * (1 - back / trailTurns);
    if (to.x !== from.x || to.y !== from.y) drawLine(pen, [from, to], seatColour(seat), 0.12 * size);
    from = to;
  }
  pen.globalAlpha = 1;
}

// drawSenses shows what a robot knew when it chose its latest action, from where it then stood.
function drawSenses(pen, recording, { seat, robot, turn, size }) {
  const stood = recording.undo(robot, seat, turn);
  const [eye, seen, colour] = [middleOf(stood), middleOf(stood, turn.distance), seatColour(seat)];
  Object.assign(pen, { fillStyle: colour + "22", strokeStyle: colour + "99", lineWidth: 0.04 });
  pen.beginPath();
  pen.roundRect(eye.x - 1.5, eye.y - 1.5, 3, 3, 0.3);
  pen.fill();
  pen.stroke();
  const side = { x: eye.x < recording.columns / 2 ? 1 : -1, y: eye.y < recording.rows / 2 ? 1 : -1 }; // away from the walls
  turn.smelled.forEach((thing, i) => {
    const [x, y] = [eye.x + side.x * (1.2 - 0.62 * i), eye.y + side.y * 1.5];
    pen.fillStyle = inkColour;
    pen.beginPath();
    pen.arc(x, y, 0.29, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
    drawThing(pen, thing, x, y, 0.4);
  });

  drawLine(pen, [eye, middleOf(stood, turn.distance - 0.5)], "#fff", 0.06 * size, [0.02 * size, 0.2 * size]);
  pen.lineWidth = 0.06;
  pen.beginPath();
  pen.roundRect(seen.x - 0.46, seen.y - 0.46, 0.92, 0.92, 0.16);
  pen.stroke();
  drawLabel(pen, turn.distance, seen.x + 0.42, seen.y - 0.42, 0.42 * size, "#fff");
  pen.globalAlpha = 0.3;
  drawRobot(pen, seat, eye.x, eye.y, { angle: (stood.facing * Math.PI) / 2, size: size * 0.9 });
  pen.globalAlpha = 1;
}

// drawBeam draws a robot's latest zap, which fades with its age in steps.
function drawBeam(pen, { seat, robot, turn, size }, age) {
  if (turn?.kind !== "zap" || !turn.mark || age >= beamSteps) return;
  const ends = [middleOf(robot), middleOf(robot, turn.distance * Math.min(1, 3 * (age + 1)))];
  pen.globalAlpha = Math.min(1, 1 - age / beamSteps);
  drawLine(pen, ends, seatColour(seat) + "40", 0.5 * size);
  drawLine(pen, ends, seatColour(seat), 0.2 * size);
  drawLine(pen, ends, "#fff", 0.07 * size);
  drawBurst(pen, ends[1], (turn.mark === "death" ? 1.15 : 0.75) * size * Math.min(1, age + 1.2));
  pen.globalAlpha = 1;
}

function drawBurst(pen, { x, y }, radius) {
  for (const [colour, scale] of [["#ff9a3c", 1], ["#fff3b0", 0.62]]) {
    pen.fillStyle = colour;
    pen.beginPath();
    for (let point = 0; point < 20; point++) {
      const reach = radius * scale * (point % 2 ? 0.55 : 1);
      pen.lineTo(x + reach * Math.sin((point * Math.PI) / 10), y + reach * Math.cos((point * Math.PI) / 10));
    }
    pen.fill();
  }
}

function drawWreck(pen, { seat, x, y, size }) {
  pen.globalAlpha = 0.6;
  drawMark(pen, "death", seatColour(seat), x, y, 0.6 * size);
  pen.globalAlpha = 1;
  drawLabel(pen, seat + 1, x + 0.32 * size, y + 0.3 * size, 0.32 * size, seatColour(seat));
}

function drawActor(pen, { seat, robot, x, y, angle, size }, chosen) {
  const glow = pen.createRadialGradient(x, y, 0, x, y, size * (chosen ? 1.1 : 0.9));
  glow.addColorStop(0, seatColour(seat) + (robot.status > 0 ? "00" : "80"));
  glow.addColorStop(1, seatColour(seat) + "00");
  pen.fillStyle = glow;
  pen.fillRect(x - 2 * size, y - 2 * size, 4 * size, 4 * size);
  drawRobot(pen, seat, x, y, { angle, size: size * 1.02, out: robot.status > 0 });
  if (statusNames[robot.status] === "faulted") drawMark(pen, "fault", "#ffd166", x + 0.36 * size, y - 0.36 * size, 0.46 * size);
  if (robot.hp < fullHP) {
    const bar = (share) => [{ x: x - 0.38 * size, y: y + 0.56 * size }, { x: x + (0.76 * share - 0.38) * size, y: y + 0.56 * size }];
    drawLine(pen, bar(1), inkColour, 0.16 * size);
    drawLine(pen, bar(robot.hp / fullHP), robot.hp > 4 ? "#fff" : "#ff5d5d", 0.08 * size);
  }
}

// drawEffects shows what the latest step gained or cost.
function drawEffects(pen, { robot, before, turn, x, y, size }, victim, progress) {
  const rise = (0.45 + 0.4 * progress) * size;
  ["fuel", "armor", "guns"].forEach((name, item) => {
    const gain = robot[name] - before[name];
    if (gain === 0 || turn.kind === "finish") return;
    drawThing(pen, item, x + 0.24 * size, y - rise, 0.42 * size);
    drawLabel(pen, gain > 0 ? "+" : "−", x - 0.14 * size, y - rise, 0.5 * size, "#fff");
  });
  const damage = victim ? victim.before.hp - victim.robot.hp : 0;
  if (damage > 0) drawLabel(pen, `−${damage}`, victim.x + 0.75 * size, victim.y - rise, 0.6 * size, "#ff8f8f");
  if (turn.failed && !turn.mark && progress > 0.6) drawLabel(pen, "!", x + 0.45 * size, y - 0.45 * size, 0.6 * size, "#ffd166");
}
