// Draws the robots and what they are doing: their routes, loads, deliveries and pushes.

const smallestRobot = 20; // pixels, however far the map is zoomed out
const cheerTurns = 8; // for which a delivery's score floats up
const mostPins = 200;

function drawCouriers(pen, view, recording, progress, chosen) {
  const tracks = [...recording.tracks].sort((a, b) => (a.seat === chosen) - (b.seat === chosen));
  for (const track of tracks) {
    pen.globalAlpha = chosen < 0 ? 0.75 : track.seat === chosen ? 1 : 0.25;
    drawRoute(pen, view, recording, track, progress);
    drawPins(pen, view, recording, track.seat);
  }
  pen.globalAlpha = 1;
  const gone = (track) => track.after(recording.step - 1).out || (track.after(recording.step).out && progress === 1);
  for (const track of tracks.filter(gone)) drawWreck(pen, view, recording, track, chosen);
  for (const track of tracks) if (!gone(track)) drawCourier(pen, view, recording, track, progress);
  for (const track of tracks) drawCheers(pen, view, recording, track, progress);
}

// placeOf is where a robot is in the picture, part of the way through the latest turn.
function placeOf(recording, track, progress) {
  const [[fromX, fromY], [x, y]] = [recording.step - 1, recording.step].map((step) => recording.centre(track.after(step).at));
  return [fromX + (x - fromX) * progress, fromY + (y - fromY) * progress];
}

function drawRoute(pen, view, recording, track, progress) {
  const { squares, goal } = track.planAt(recording.step);
  Object.assign(pen, { strokeStyle: seatColour(track.seat), lineWidth: atLeast(0.11, 1.5, view), lineCap: "round", lineJoin: "round" });
  if (squares.length > 0) {
    pen.beginPath();
    for (const square of [...squares].reverse()) pen.lineTo(...recording.centre(square)); // from the far end, so that the dots stand still
    pen.lineTo(...recording.centre(track.after(recording.step).at));
    pen.lineTo(...placeOf(recording, track, progress));
    pen.setLineDash(view.scale < smallestDrawnSquare ? [] : [0.01, 0.24]);
    pen.stroke();
    pen.setLineDash([]);
  }
  if (!goal) return;
  pen.lineWidth = atLeast(0.07, 1.5, view);
  pen.beginPath();
  pen.arc(...recording.centre(goal), atLeast(0.5, 6, view), 0, 2 * Math.PI);
  pen.stroke();
}

const pinShape = new Path2D("M0 0C-8-16-24-28-24-46a24 24 0 0 1 48 0C24-28 8-16 0 0zM-9-46a9 9 0 1 0 18 0a9 9 0 1 0-18 0z");

// drawPins marks the destinations of a robot's load.
function drawPins(pen, view, recording, seat) {
  const size = atLeast(0.95, 13, view) / 100;
  for (const parcel of recording.loads[seat].slice(0, mostPins)) {
    const [x, y] = recording.centre(parcel.dest);
    pen.save();
    pen.translate(x, y + 0.3);
    pen.scale(size, size);
    Object.assign(pen, { fillStyle: seatColour(seat), strokeStyle: inkColour, lineWidth: 8 });
    pen.stroke(pinShape);
    pen.fill(pinShape, "evenodd");
    pen.restore();
  }
}

function drawCourier(pen, view, recording, track, progress) {
  const state = track.after(recording.step);
  const [x, y] = placeOf(recording, track, progress);
  const size = atLeast(1, smallestRobot, view);
  if (state.pushed) drawBurst(pen, x, y, size);
  drawRobot(pen, track.seat, x, y, { angle: ("NESW".indexOf(state.facing) * Math.PI) / 2, size });
  if (state.weight > 0) drawCrate(pen, x + 0.38 * size, y - 0.38 * size, size * (0.3 + (0.2 * state.weight) / recording.capacity));
}

function drawBurst(pen, x, y, size) {
  const points = 20;
  pen.beginPath();
  for (let i = 0; i < points; i++) {
    const [angle, radius] = [(2 * Math.PI * i) / points, size * (i % 2 ? 0.52 : 0.82)];
    pen.lineTo(x + radius * Math.sin(angle), y + radius * Math.cos(angle));
  }
  pen.fillStyle = "#ffd166";
  pen.fill();
}

// drawWreck shows where a robot went out. It is in nobody's way, so it is faint unless it drowned or is chosen.
function drawWreck(pen, view, recording, track, chosen) {
  const [x, y] = recording.centre(track.after(track.length).at);
  const size = atLeast(0.8, smallestRobot * 0.8, view);
  const drowned = track.death === "drowned";
  pen.globalAlpha = drowned || track.seat === chosen ? 0.9 : 0.35;
  drawRobot(pen, track.seat, x, y, { size, out: true });
  if (drowned) {
    Object.assign(pen, { strokeStyle: "#9fd4ff", lineWidth: 0.05 * size });
    pen.beginPath();
    pen.arc(x, y, 0.55 * size, 0, 2 * Math.PI);
    pen.stroke();
  }
  pen.globalAlpha = 1;
}

function drawCheers(pen, view, recording, track, progress) {
  for (let step = Math.max(1, recording.step - cheerTurns + 1); step <= Math.min(recording.step, track.length); step++) {
    const gain = track.after(step).score - track.after(step - 1).score;
    if (gain === 0) continue;
    const age = (recording.step - step + progress) / cheerTurns;
    const [x, y] = recording.centre(track.after(step - 1).at);
    const size = atLeast(0.7, 16, view);
    pen.globalAlpha = Math.min(1, 2 * (1 - age));
    drawLabel(pen, `+${grouped(gain)}`, x, Math.max(size / 2, y - size * (1 + age)), size, seatColour(track.seat));
  }
  pen.globalAlpha = 1;
}
