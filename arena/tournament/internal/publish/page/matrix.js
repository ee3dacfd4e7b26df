// The head-to-head table. Of a large field it shows a window, which a picture of the whole moves.

const NEVER_MET = 255;
const MOST_WHOLE = 32;
const WINDOW = 20;
const MOST_SMALL = 12;
const shares = atob(report.headToHead);
const shareOf = (row, column) => shares.charCodeAt(row * entries.length + column);
const strength = (share) => Math.min(1, Math.abs(share - 50) / 45) * 0.85;

function drawMatrix() {
  byId("head-to-head").hidden = !/[^\xff]/.test(shares);
  byId("matrix").classList.toggle("small", entries.length <= MOST_SMALL);
  if (entries.length <= MOST_WHOLE) drawWindow(0, 0, entries.length);
  else drawOverview();
}

function drawWindow(top, left, size) {
  const from = (first) => Array.from({ length: size }, (_, i) => first + i);
  const label = (index, scope) => {
    const { name, rank } = entries[index];
    return Object.assign(element("th", "", element("span", "", size < entries.length ? `${rank}. ${name}` : name)), { scope, title: name });
  };
  byId("matrix").replaceChildren(
    element("tr", "", element("th", ""), ...from(left).map((column) => label(column, "col"))),
    ...from(top).map((row) => element("tr", "", label(row, "row"), ...from(left).map((column) => matrixCell(row, column)))));
}

function matrixCell(row, column) {
  const share = shareOf(row, column);
  if (share === NEVER_MET) return element("td", "faint", "·");
  const cell = element("td", "", share);
  cell.style.background = `color-mix(in srgb, var(${share > 50 ? "--ahead" : "--behind"}) ${100 * strength(share)}%, transparent)`;
  cell.title = `${entries[row].name} against ${entries[column].name}: ${share}%`;
  return cell;
}

function drawOverview() {
  const size = entries.length;
  const canvas = byId("overview").querySelector("canvas");
  const colour = (name) => getComputedStyle(canvas).getPropertyValue(name).match(/\w\w/g).map((hex) => parseInt(hex, 16));
  const [ahead, behind] = [colour("--ahead"), colour("--behind")];
  const picture = new ImageData(size, size);
  for (let cell = 0; cell < shares.length; cell++) {
    const share = shares.charCodeAt(cell);
    picture.data.set(share > 50 ? ahead : behind, 4 * cell);
    picture.data[4 * cell + 3] = share === NEVER_MET ? 0 : 255 * strength(share);
  }
  canvas.width = canvas.height = size;
  canvas.getContext("2d").putImageData(picture, 0, 0);
  byId("overview").hidden = false;

  const moveTo = (x, y) => {
    const zoom = canvas.clientWidth / size;
    const [left, top] = [x, y].map((at) => Math.max(0, Math.min(size - WINDOW, Math.round(at / zoom - WINDOW / 2))));
    styled(byId("window"), { left: `${left * zoom}px`, top: `${top * zoom}px`, width: `${WINDOW * zoom}px`, height: `${WINDOW * zoom}px` });
    drawWindow(top, left, WINDOW);
  };
  canvas.onclick = (event) => moveTo(event.offsetX, event.offsetY);
  moveTo(0, 0);
}
