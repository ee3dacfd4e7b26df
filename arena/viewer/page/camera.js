// Shows the board, or part of it: zooming, panning, following the chosen robot, and clicking on one.

const largestSquare = 96; // pixels
const smallestClearSquare = 12; // below this, choosing a robot zooms in on it
const followingSquare = 28;
const clickSlack = 5;

class Camera {
  #zoom = 0; // pixels a square, or 0 to show the whole board
  #centre = { x: 0, y: 0 };
  #following = false;

  constructor(canvas, player, seats) {
    Object.assign(this, { canvas, player, seats, match: player.match });
    new ResizeObserver(() => this.#paint()).observe(canvas);
    player.onFrame(() => this.#paint());
    let chosen = -1;
    player.onChange(() => {
      this.#following = true;
      if (chosen === player.chosen) return;
      chosen = player.chosen;
      if (chosen < 0) this.#zoom = 0;
      else if (this.#scale < smallestClearSquare) this.#zoom = followingSquare;
    });
    canvas.addEventListener("pointerdown", (event) => this.#drag(event));
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  get #wholeScale() {
    return Math.min(this.canvas.clientWidth / this.match.columns, this.canvas.clientHeight / this.match.rows);
  }

  get #scale() {
    return Math.max(this.#zoom, this.#wholeScale);
  }

  // zoomBy keeps a point of the board, by default the middle, where it is.
  zoomBy(factor, fixed = this.#centre) {
    const before = this.#scale;
    this.#zoom = Math.min(before * factor, largestSquare);
    if (this.#zoom <= this.#wholeScale * 1.001) this.#zoom = 0;
    for (const axis of ["x", "y"]) this.#centre[axis] = fixed[axis] + ((this.#centre[axis] - fixed[axis]) * before) / this.#scale;
    this.player.repaint();
  }

  #wheel(event) {
    if (this.#zoom === 0 && event.deltaY > 0) return; // the page may scroll instead
    event.preventDefault();
    this.#following = false;
    this.zoomBy(Math.exp(-clamp(event.deltaY, -100, 100) / 400), this.#pointOf(event));
  }

  #pointOf(event) {
    return {
      x: this.#centre.x + (event.offsetX - this.canvas.clientWidth / 2) / this.#scale,
      y: this.#centre.y + (event.offsetY - this.canvas.clientHeight / 2) / this.#scale,
    };
  }

  #drag(down) {
    const from = { ...this.#centre };
    this.canvas.setPointerCapture(down.pointerId);
    this.canvas.onpointermove = (event) => {
      if (!event.buttons) return;
      this.#following = false;
      this.#centre = { x: from.x - (event.x - down.x) / this.#scale, y: from.y - (event.y - down.y) / this.#scale };
      this.player.repaint();
    };
    this.canvas.onpointerup = (event) => {
      this.canvas.onpointermove = this.canvas.onpointerup = null;
      if (Math.hypot(event.x - down.x, event.y - down.y) < clickSlack) this.#click(this.#pointOf(event));
    };
  }

  #click({ x, y }) {
    for (let seat = 0; seat < this.seats; seat++) {
      const { row, column } = this.match.standing(seat);
      if (Math.hypot(column + 0.5 - x, row + 0.5 - y) < Math.max(0.6, 14 / this.#scale)) return this.player.choose(seat);
    }
  }

  // aim moves no further than it must to keep the chosen robot well inside the picture, and the picture on the board.
  #aim(axis, half, size, robot) {
    let centre = this.#centre[axis];
    if (robot !== undefined) centre = clamp(centre, robot + 0.5 - half / 2, robot + 0.5 + half / 2);
    return (this.#centre[axis] = 2 * half >= size ? size / 2 : clamp(centre, half, size - half));
  }

  #paint() {
    const { match, player, canvas } = this;
    const scale = this.#scale;
    if (!(scale > 0)) return;
    const [halfWidth, halfHeight] = [canvas.clientWidth / scale / 2, canvas.clientHeight / scale / 2];
    const followed = this.#following && player.chosen >= 0 ? match.standing(player.chosen) : {};
    const x = this.#aim("x", halfWidth, match.columns, followed.column);
    const y = this.#aim("y", halfHeight, match.rows, followed.row);
    const view = {
      left: Math.max(0, Math.floor(x - halfWidth)),
      top: Math.max(0, Math.floor(y - halfHeight)),
      right: Math.min(match.columns, Math.ceil(x + halfWidth)),
      bottom: Math.min(match.rows, Math.ceil(y + halfHeight)),
      scale,
    };
    canvas.classList.toggle("zoomed", this.#zoom > 0);
    const pen = fitCanvas(canvas);
    pen.save();
    pen.scale(scale, scale);
    pen.translate(halfWidth - x, halfHeight - y);
    match.draw(pen, view, player.shownProgress, player.chosen);
    pen.restore();
  }
}
