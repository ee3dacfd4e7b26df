// The timeline: a lane for each robot, with a mark wherever something happened.

// Each kind of mark has its own shape, in a box from -10 to 10. Later kinds are drawn over earlier ones.
const markShapes = {
  zap: new Path2D("M-1-4h2v8h-2z"),
  hit: new Path2D("M3-10-6 2h5l-2 8L6-2H1z"),
  theft: new Path2D("M0-8 8 0 0 8-8 0z"),
  goal: new Path2D("M0-9 10 0H7v8H-7V0h-3z"),
  fault: new Path2D("M0-9 10 8h-20zM-1.2-3v6h2.4v-6zM-1.2 4.2v2.4h2.4V4.2z"),
  death: new Path2D("M-9-5-5-9 0-4 5-9 9-5 4 0 9 5 5 9 0 4-5 9-9 5-4 0z"),
};
const mostLanes = 4;
const timelineMargin = 12;
const snapPixels = 6;

function drawMark(pen, kind, colour, x, y, size) {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 20, size / 20);
  Object.assign(pen, { fillStyle: colour, strokeStyle: inkColour, lineWidth: 3, lineJoin: "round" });
  pen.stroke(markShapes[kind]);
  pen.fill(markShapes[kind], "evenodd");
  pen.restore();
}

function markIcon(kind, colour) {
  return picture("icon", (pen) => drawMark(pen, kind, colour, 0.5, 0.5, 0.9));
}

function showTimeline(seats, player) {
  const { match } = player;
  const canvas = byId("timeline");
  const backdrop = document.createElement("canvas"); // all that does not move
  const lanes = Math.min(seats, mostLanes);
  const span = () => canvas.clientWidth - 2 * timelineMargin;
  const xOf = (step) => timelineMargin + (span() * step) / Math.max(1, match.steps);
  const stepAt = (x) => Math.round(((x - timelineMargin) / span()) * match.steps);
  const yOf = (seat) => (canvas.clientHeight * ((seat % lanes) + 0.75)) / (lanes + 0.5);

  function paintBackdrop() {
    const pen = fitCanvas(backdrop, canvas.clientWidth, canvas.clientHeight);
    for (let seat = 0; seat < lanes; seat++) {
      pen.fillStyle = seatColour(seat) + "66";
      pen.fillRect(xOf(0), yOf(seat) - 1, xOf(match.lastStep?.(seat) ?? match.steps) - xOf(0), 2);
    }
    const size = Math.min(canvas.clientHeight / (lanes + 0.25), 22);
    for (const kind of Object.keys(markShapes)) {
      const free = []; // where each lane next has room
      for (const { step, seat } of match.marks.filter((mark) => mark.kind === kind)) {
        if (xOf(step) < free[seat % lanes]) continue;
        free[seat % lanes] = xOf(step) + 3;
        drawMark(pen, kind, seatColour(seat), xOf(step), yOf(seat), size);
      }
    }
  }

  function paint() {
    const pen = fitCanvas(canvas);
    pen.fillStyle = "#ffffff12";
    pen.fillRect(0, 0, xOf(player.step), canvas.clientHeight);
    pen.fillStyle = "#fff";
    pen.fillRect(xOf(player.step) - 1, 0, 2, canvas.clientHeight);
    pen.drawImage(backdrop, 0, 0, canvas.clientWidth, canvas.clientHeight);
  }

  function markNear({ offsetX, offsetY }) {
    const distance = (mark) => Math.hypot(xOf(mark.step) - offsetX, (yOf(mark.seat) - offsetY) / 2);
    const around = match.marks.slice(countUpTo(match.marks, stepAt(offsetX - snapPixels) - 1), countUpTo(match.marks, stepAt(offsetX + snapPixels)));
    return around.reduce((best, mark) => (distance(mark) < (best ? distance(best) : snapPixels) ? mark : best), null);
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    player.seek(markNear(event)?.step ?? stepAt(event.offsetX));
  });
  canvas.addEventListener("pointermove", (event) => {
    if (canvas.hasPointerCapture(event.pointerId)) player.seek(stepAt(event.offsetX));
    else canvas.title = printable(markNear(event)?.text ?? "");
  });
  new ResizeObserver(() => (paintBackdrop(), paint())).observe(canvas);
  player.onFrame(paint);
  canvas.ariaValueMax = match.steps;
  player.onChange(() => Object.assign(canvas, { ariaValueNow: player.step, ariaValueText: match.clock() }));
  byId("legend").append(...Object.entries(match.legend).map(([kind, word]) => element("span", "", markIcon(kind, "#b9c4d6"), word)));
}
