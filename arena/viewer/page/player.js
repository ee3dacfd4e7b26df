// The moment being shown, the robot that is chosen, and the passing of time.

const stepAnimationSeconds = 0.18;

class Player {
  step = 0;
  progress = 1; // through the animation of the latest step
  playing = false;
  speed = 1;
  chosen = -1;

  #listeners = [];
  #painters = [];
  #lastFrame = null; // its time, while another is on its way
  #still = matchMedia("(prefers-reduced-motion: reduce)");

  constructor(match) {
    this.match = match;
  }

  // onChange calls back whenever anything but progress has changed.
  onChange(listener) {
    this.#listeners.push(listener);
  }

  // onFrame calls back to draw.
  onFrame(painter) {
    this.#painters.push(painter);
  }

  announce() {
    for (const listener of this.#listeners) listener();
    this.repaint();
  }

  repaint() {
    if (this.#lastFrame !== null) return;
    this.#lastFrame = performance.now();
    requestAnimationFrame(() => this.#frame());
  }

  get over() {
    return this.step === this.match.steps;
  }

  get shownProgress() {
    return this.#still.matches ? 1 : this.progress;
  }

  // seek pauses at a step, and may animate it.
  seek(step, animate = false) {
    this.#go(step);
    this.playing = false;
    this.progress = animate ? 0 : 1;
    this.announce();
  }

  stepBy(count) {
    const [before, direction] = [this.step, Math.sign(count)];
    for (let i = 0; i < Math.abs(count); i++) this.#go(this.match.neighbour?.(direction, this.chosen) ?? this.step + direction);
    this.seek(this.step, count === 1 && this.step > before);
  }

  toggle() {
    if (!this.playing && this.over) this.seek(0);
    this.playing = !this.playing;
    this.announce();
  }

  setSpeed(speed) {
    this.speed = speed;
    this.announce();
  }

  choose(seat) {
    this.chosen = seat;
    this.announce();
  }

  #go(step) {
    this.step = clamp(step, 0, this.match.steps);
    this.match.seek(this.step);
  }

  #frame() {
    const seconds = Math.min((performance.now() - this.#lastFrame) / 1000, 0.25); // a hidden tab loses no turns
    this.#lastFrame = null;
    if (this.playing) this.#advance(seconds * this.match.pace * this.speed);
    else this.progress = Math.min(1, this.progress + seconds / stepAnimationSeconds);
    for (const painter of this.#painters) painter();
    if (this.playing || this.progress < 1) this.repaint();
  }

  #advance(steps) {
    const position = Math.min(this.step - 1 + this.progress + steps, this.match.steps);
    const step = Math.ceil(position);
    this.progress = position - step + 1;
    this.playing = position < this.match.steps;
    if (step === this.step && this.playing) return;
    this.#go(step);
    this.announce();
  }
}
