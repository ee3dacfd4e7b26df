// How each seat's robot looks. Each has its own colour, outline and number, so any one of them tells it apart.

const seatColours = ["#58b0ff", "#ff7a66", "#4fdc9a", "#f79be0", "#f2e266", "#62e3e8", "#ffb066", "#b9c4d6"];
const inkColour = "#0b1020";

const seatOutlines = [
  "M-34 0a34 34 0 1 0 68 0a34 34 0 1 0-68 0z",
  "M-22-30h44q8 0 8 8v44q0 8-8 8h-44q-8 0-8-8v-44q0-8 8-8z",
  "M0-41l41 41-41 41-41-41z",
  "M-19-33h38l19 33-19 33h-38l-19-33z",
].map((outline) => new Path2D(outline));
const robotNose = new Path2D("M0-58l19 27h-38z");

function seatColour(seat) {
  return seatColours[seat % seatColours.length];
}

// drawRobot draws a robot centred on x, y. An angle, clockwise from north in radians, gives it a front.
function drawRobot(pen, seat, x, y, { angle, size = 1, out = false } = {}) {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 100, size / 100);
  pen.lineJoin = "round";
  pen.lineWidth = 5;
  pen.strokeStyle = inkColour;
  if (angle !== undefined) drawChassis(pen, angle, out);
  const outline = seatOutlines[(seat + Math.floor(seat / seatColours.length)) % seatOutlines.length];
  pen.fillStyle = out ? "#2b3550" : seatColour(seat);
  pen.strokeStyle = out ? seatColour(seat) : inkColour;
  pen.fill(outline);
  pen.stroke(outline);
  pen.fillStyle = out ? seatColour(seat) : inkColour;
  pen.font = `800 ${seat < 9 ? 44 : 32}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.fillText(seat + 1, 0, seat < 9 ? 16 : 12);
  pen.restore();
}

function drawChassis(pen, angle, out) {
  pen.save();
  pen.rotate(angle);
  pen.fillStyle = out ? "#414d6b" : "#8795b5";
  pen.beginPath();
  pen.roundRect(-45, -24, 20, 62, 8);
  pen.roundRect(25, -24, 20, 62, 8);
  pen.fill();
  pen.stroke();
  pen.fillStyle = out ? "#414d6b" : "#ffffff";
  pen.fill(robotNose);
  pen.stroke(robotNose);
  pen.restore();
}

function seatBadge(seat) {
  return picture("badge", (pen) => drawRobot(pen, seat, 0.5, 0.5, { size: 1.15 }));
}

// drawLabel writes outlined text centred on x, y. Browsers draw no font as small as a square's unit, hence the scaling.
function drawLabel(pen, text, x, y, size, colour) {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 40, size / 40);
  Object.assign(pen, { font: "800 40px system-ui, sans-serif", textAlign: "center", fillStyle: colour, strokeStyle: inkColour, lineWidth: 9, lineJoin: "round" });
  pen.strokeText(text, 0, 14);
  pen.fillText(text, 0, 14);
  pen.restore();
}
