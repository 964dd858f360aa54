// The legend and the charts. Python chooses what is in them (swatches.py and charts.py).

import { element, refill } from "./elements.js";

const PLOT = { left: 46, right: 294, top: 6 };

function swatch(text, colour) {
  const patch = element("span", "automata-swatch");
  patch.style.backgroundColor = colour;
  return element("li", "", patch, text);
}

export function showLegend(list, legend) {
  refill(list, legend, () => legend.map(([name, colour]) => swatch(name, colour)));
}

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Return the path of a line. It breaks where there is no value. */
function pathOf({ generations, across: [first, last], up: [low, high] }, values, bottom) {
  return values.map((value, n) => {
    if (value === null) return "";
    const x = PLOT.left + ((PLOT.right - PLOT.left) * (generations[n] - first)) / (last - first);
    const y = bottom - (bottom - PLOT.top) * ((value - low) / (high - low));
    const point = `${x.toFixed(1)} ${y.toFixed(1)}`;
    return (values[n - 1] ?? null) === null ? `M${point}h0` : `L${point}`;
  }).join("");
}

function axesOf({ across, figures }, bottom) {
  const { left, right, top } = PLOT;
  const label = (x, y, anchor, text) => shape("text", { x, y, "text-anchor": anchor }, text);
  return [
    shape("path", { class: "automata-axes", d: `M${left} ${top}V${bottom}H${right}` }),
    label(left - 4, bottom, "end", figures[0]),
    label(left - 4, top + 8, "end", figures[1]),
    label(left, bottom + 13, "start", across[0]),
    label((left + right) / 2, bottom + 13, "middle", "generation"),
    label(right, bottom + 13, "end", across[1]),
  ];
}

function figureOf(chart, bottom) {
  const lines = chart.lines.map(({ colour, values, dashed }) => shape("path", {
    class: "automata-line",
    d: pathOf(chart, values, bottom),
    stroke: colour,
    "stroke-dasharray": dashed ? "3 5" : "none",
  }));
  const names = chart.lines.map(({ label }) => label).join(", ");
  const about = { viewBox: `0 0 300 ${bottom + 18}`, role: "img", "aria-label": `A chart of ${names}` };
  const key = chart.lines.map(({ label, colour }) => swatch(label, colour));
  return element("div", "automata-chart",
    element("ul", "automata-key", ...key), shape("svg", about, ...axesOf(chart, bottom), ...lines));
}

export function showCharts(box, charts) {
  const bottom = charts.length > 2 ? 70 : 104; // They should all fit beside the board.
  box.replaceChildren(...charts.map((chart) => figureOf(chart, bottom)));
}
