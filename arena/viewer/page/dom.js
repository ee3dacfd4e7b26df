// Builds the page's elements. Text from a replay only ever becomes text nodes.

function byId(id) {
  return document.getElementById(id);
}

// printable replaces the characters that could reorder or hide what is around them.
function printable(text) {
  return String(text).replace(/(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu, "\uFFFD");
}

function asNode(child) {
  return child instanceof Node ? child : printable(child);
}

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.map(asNode));
  return made;
}

function button(className, onClick, ...children) {
  const made = element("button", className, ...children);
  made.addEventListener("click", onClick);
  return made;
}

function setText(target, text) {
  text = printable(text);
  if (target.textContent !== text) target.textContent = text;
}

// picture returns a small canvas, on which paint has drawn in the square from 0,0 to 1,1.
function picture(className, paint) {
  const canvas = element("canvas", className);
  canvas.width = canvas.height = 96;
  const pen = canvas.getContext("2d");
  pen.scale(canvas.width, canvas.height);
  paint(pen);
  return canvas;
}

// fitCanvas gives a canvas as many pixels as it covers, and returns a cleared pen that draws in CSS pixels.
function fitCanvas(canvas, width = canvas.clientWidth, height = canvas.clientHeight) {
  const across = Math.max(1, Math.round(width * devicePixelRatio));
  const down = Math.max(1, Math.round(height * devicePixelRatio));
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  const pen = canvas.getContext("2d");
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, width, height);
  return pen;
}

function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}

const numberFormat = new Intl.NumberFormat("en");

function grouped(number) {
  return numberFormat.format(number);
}

// countUpTo returns how many of some things, which are in order of their steps, have happened by a step.
function countUpTo(things, step) {
  let [low, high] = [0, things.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (things[middle].step <= step) low = middle + 1;
    else high = middle;
  }
  return low;
}
