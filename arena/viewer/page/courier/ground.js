// Draws the terrain, and the packages that lie on it.

const tileColours = { ".": "#161e36", "@": "#6b5a2e", "#": "#3a476e", "~": "#14568c" };
const crateColour = "#e3ad62";
const smallestDrawnSquare = 9; // pixels; below it, a square is a dot of colour
const smallestLabelledSquare = 14;

// drawCrate draws a package centred on x, y.
function drawCrate(pen, x, y, size) {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 100, size / 100);
  Object.assign(pen, { fillStyle: crateColour, strokeStyle: inkColour, lineWidth: 8 });
  pen.beginPath();
  pen.roundRect(-46, -42, 92, 84, 10);
  pen.fill();
  pen.stroke();
  pen.fillStyle = "#b98340";
  pen.fillRect(-42, -16, 84, 7);
  pen.fillStyle = "#fff1d0";
  pen.fillRect(-10, -38, 20, 44);
  pen.restore();
}

// atLeast returns a size in squares that is no less than so many pixels.
function atLeast(size, pixels, view) {
  return Math.max(size, pixels / view.scale);
}

function inView([x, y], view) {
  return x > view.left - 1 && x < view.right + 1 && y > view.top - 1 && y < view.bottom + 1;
}

class Ground {
  #overview; // a pixel a square, made when it is first needed

  constructor(recording) {
    this.recording = recording;
  }

  draw(pen, view) {
    if (view.scale < smallestDrawnSquare) {
      pen.imageSmoothingEnabled = view.scale < 2;
      pen.drawImage((this.#overview ??= this.#makeOverview()), 0, 0);
    } else {
      this.#drawTiles(pen, view);
      this.#drawAddresses(pen, view);
    }
    this.#drawPiles(pen, view);
  }

  #drawTiles(pen, { left, top, right, bottom }) {
    const { map, rows, columns } = this.recording;
    const [checks, water, shallows, waves, walls, tops, pads] = Array.from({ length: 7 }, () => new Path2D());
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const [tile, above] = [map[y][x], map[y - 1]?.[x] ?? map[y][x]];
        if (tile === "#") {
          walls.rect(x, y, 1, 1);
          if (above !== "#") tops.rect(x, y, 1, 0.14);
        } else if (tile === "~") {
          water.rect(x, y, 1, 1);
          if (above !== "~") shallows.rect(x, y, 1, 0.16);
          if ((x + 2 * y) % 3 === 0) addWave(waves, x + 0.2, y + 0.58);
        } else if ((x + y) % 2) checks.rect(x, y, 1, 1);
        if (tile === "@") pads.roundRect(x + 0.05, y + 0.05, 0.9, 0.9, 0.16);
      }
    }
    pen.fillStyle = tileColours["."];
    pen.fillRect(0, 0, columns, rows);
    for (const [path, colour] of [[checks, "#1a2340"], [water, tileColours["~"]], [shallows, "#0d3c66"], [walls, tileColours["#"]], [tops, "#53639a"], [pads, "#e3ad6226"]]) {
      pen.fillStyle = colour;
      pen.fill(path);
    }
    Object.assign(pen, { strokeStyle: "#4a9bd8", lineWidth: 0.05, lineCap: "round" });
    pen.stroke(waves);
    pen.strokeStyle = "#e3ad62a0";
    pen.stroke(pads);
  }

  // drawAddresses rings each square that some package on the ground is bound for.
  #drawAddresses(pen, view) {
    Object.assign(pen, { strokeStyle: "#e3ad6280", lineWidth: 0.06 });
    for (const { at } of this.recording.addresses) {
      const centre = this.recording.centre(at);
      if (!inView(centre, view)) continue;
      pen.beginPath();
      pen.arc(...centre, 0.16, 0, 2 * Math.PI);
      pen.stroke();
    }
  }

  #drawPiles(pen, view) {
    for (const { at, count } of this.recording.piles) {
      const [x, y] = this.recording.centre(at);
      if (!inView([x, y], view)) continue;
      if (count > 1) drawCrate(pen, x + 0.08, y - 0.09, 0.56);
      drawCrate(pen, x - (count > 1 ? 0.06 : 0), y + (count > 1 ? 0.06 : 0), atLeast(0.56, 7, view));
      if (count > 1 && view.scale >= smallestLabelledSquare) drawLabel(pen, count, x + 0.28, y + 0.3, atLeast(0.38, 10, view), "#fff");
    }
  }

  #makeOverview() {
    const { map, rows, columns } = this.recording;
    const image = new ImageData(columns, rows);
    const pixels = Object.fromEntries(Object.entries(tileColours).map(([tile, colour]) => [tile, `${colour}ff`.match(/\w\w/g).map((digits) => parseInt(digits, 16))]));
    map.forEach((row, y) => [...row].forEach((tile, x) => image.data.set(pixels[tile], 4 * (y * columns + x))));
    const canvas = Object.assign(document.createElement("canvas"), { width: columns, height: rows });
    canvas.getContext("2d").putImageData(image, 0, 0);
    return canvas;
  }
}

function addWave(path, x, y) {
  path.moveTo(x, y);
  path.quadraticCurveTo(x + 0.15, y - 0.16, x + 0.3, y);
  path.quadraticCurveTo(x + 0.45, y + 0.16, x + 0.6, y);
}
