// Draws the floor, the walls, the homes and the items.

// A drop, a shield, a bolt, a brick and a robot, each in a box from -50 to 50.
const thingLooks = [
  { colour: "#ffc14d", shape: new Path2D("M0-46C10-28 31-10 31 13a31 31 0 0 1-62 0C-31-10-10-28 0-46z") },
  { colour: "#a9d6ea", shape: new Path2D("M0-44C12-36 24-33 36-33 37 4 28 30 0 45-28 30-37 4-36-33-24-33-12-36 0-44z") },
  { colour: "#bd97ff", shape: new Path2D("M16-48-30 8h24l-10 40L30-10H6z") },
  { colour: "#7482a8", shape: new Path2D("M-42-34h38v30h-38zM4-34h38v30H4zM-42 4h16v30h-16zM-18 4h36v30h-36zM26 4h16v30H26z") },
  { colour: "#ff8f8f", shape: new Path2D("M-38-24h33v-20h10v20h33v60h-76zM-24-6v16h16V-6zM8-6v16h16V-6z") },
];
const floorColour = "#161e36";
const wallColour = "#3a476e";
const smallestDrawnSquare = 9; // pixels; below it, a square is a dot of colour

function drawThing(pen, thing, x, y, size) {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 100, size / 100);
  pen.fillStyle = thingLooks[thing].colour;
  pen.fill(thingLooks[thing].shape, "evenodd");
  pen.restore();
}

function thingIcon(thing) {
  const icon = picture("icon", (pen) => drawThing(pen, thing, 0.5, 0.5, 1));
  return Object.assign(icon, { role: "img", ariaLabel: thingNames[thing], title: thingNames[thing] });
}

class Board {
  #overview; // a pixel a square, made when it is first needed

  constructor(recording) {
    this.recording = recording;
  }

  draw(pen, view) {
    const { rows, columns } = this.recording;
    pen.fillStyle = wallColour;
    pen.beginPath();
    pen.roundRect(0, 0, columns, rows, 0.45);
    pen.fill();
    pen.fillStyle = floorColour;
    pen.fillRect(1, 1, columns - 2, rows - 2);
    if (view.scale < smallestDrawnSquare) {
      pen.imageSmoothingEnabled = view.scale < 2;
      pen.drawImage(this.#currentOverview(), 0, 0);
      return;
    }
    this.#drawGround(pen, view);
    this.#drawHomes(pen);
    this.#eachSquare(view, (square, x, y) => this.#drawItems(pen, square, x + 0.5, y + 0.5));
    if (view.scale >= 18) this.#drawRulers(pen, view);
  }

  // eachSquare visits those that show, inside the border.
  #eachSquare({ left, top, right, bottom }, visit) {
    const { rows, columns } = this.recording;
    for (let y = Math.max(top, 1); y < Math.min(bottom, rows - 1); y++) {
      for (let x = Math.max(left, 1); x < Math.min(right, columns - 1); x++) visit(y * columns + x, x, y);
    }
  }

  #drawGround(pen, view) {
    const [tiles, walls] = [new Path2D(), new Path2D()];
    this.#eachSquare(view, (square, x, y) => {
      if (this.recording.count(square, wallThing) > 0) walls.rect(x, y, 1, 1);
      else if ((x + y) % 2) tiles.rect(x, y, 1, 1);
    });
    pen.fillStyle = "#1a2340";
    pen.fill(tiles);
    pen.fillStyle = wallColour;
    pen.fill(walls);
  }

  #drawHomes(pen) {
    this.recording.homes.forEach(([row, column], seat) => {
      Object.assign(pen, { fillStyle: seatColour(seat) + "30", strokeStyle: seatColour(seat), lineWidth: 0.045 });
      pen.beginPath();
      pen.roundRect(column + 0.04, row + 0.04, 0.92, 0.92, 0.14);
      pen.fill();
      pen.stroke();
      pen.globalAlpha = 0.45;
      drawMark(pen, "goal", seatColour(seat), column + 0.5, row + 0.5, 0.5);
      pen.globalAlpha = 1;
    });
  }

  #drawItems(pen, square, x, y) {
    const items = [0, 1, 2].filter((item) => this.recording.count(square, item) > 0);
    const spread = items.length > 1 ? 0.24 : 0;
    items.forEach((item, i) => drawThing(pen, item, x + spread * (i - (items.length - 1) / 2), y, items.length > 1 ? 0.48 : 0.62));
    const total = items.reduce((sum, item) => sum + this.recording.count(square, item), 0);
    if (total > 1) drawLabel(pen, total, x + 0.26, y + 0.28, 0.36, "#fff");
  }

  // drawRulers numbers the rows and columns along the edge of what shows, as a robot's row and column count them.
  #drawRulers(pen, { left, top, right, bottom }) {
    const { rows, columns } = this.recording;
    pen.save();
    pen.scale(1 / 100, 1 / 100);
    Object.assign(pen, { font: "600 34px system-ui, sans-serif", textAlign: "center", fillStyle: "#aab6d6" });
    if (top === 0) for (let x = Math.max(left, 1); x < Math.min(right, columns - 1); x++) pen.fillText(x, 100 * x + 50, 63);
    if (left === 0) for (let y = Math.max(top, 1); y < Math.min(bottom, rows - 1); y++) pen.fillText(y, 50, 100 * y + 63);
    pen.restore();
  }

  #currentOverview() {
    const { rows, columns, touched } = this.recording;
    const fresh = !this.#overview;
    if (fresh) {
      const canvas = Object.assign(document.createElement("canvas"), { width: columns, height: rows });
      this.#overview = { canvas, image: new ImageData(columns, rows) };
    }
    const { canvas, image } = this.#overview;
    if (!fresh && touched.size === 0) return canvas;
    const colours = [...thingLooks.slice(0, wallThing).map((look) => look.colour + "b0"), wallColour + "ff", "#00000000"];
    const pixels = colours.map((colour) => colour.match(/\w\w/g).map((digits) => parseInt(digits, 16)));
    const paint = (square) => {
      let thing = 0;
      while (thing < cellsPerSquare && this.recording.count(square, thing) <= 0) thing++;
      image.data.set(pixels[thing], 4 * square);
    };
    if (fresh) for (let square = 0; square < rows * columns; square++) paint(square);
    touched.forEach(paint);
    touched.clear();
    canvas.getContext("2d").putImageData(image, 0, 0);
    return canvas;
  }
}
