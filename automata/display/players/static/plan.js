// A board that is not a rectangle. Its view has a plan, as in pictures/plan.py, and one
// row of cells. So a cell is [index, 0].

export function bytesIn(text) {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

/** Where the cells of a plan lie, in units of one cell. */
export function layoutOfPlan(plan) {
  const centres = new Float32Array(bytesIn(plan.centres).buffer);
  const centre = (index) => [centres[2 * index], centres[2 * index + 1]];

  /** Return the cell for which `cost(dx, dy)` is least, and under `limit`, or else -1. */
  function best([x, y], cost, limit) {
    let found = -1;
    for (let index = 0; 2 * index < centres.length; index++) {
      const own = cost(centres[2 * index] - x, centres[2 * index + 1] - y);
      if (own < limit) [found, limit] = [index, own];
    }
    return found;
  }

  return {
    across: plan.across,
    down: plan.down,
    centre,
    cellAt: (across, down) => [best([across, down], Math.hypot, 0.9), 0],
    /** An arrow key goes to the nearest cell that way. Going aside counts extra. */
    next([index], [wayX, wayY]) {
      const cost = (dx, dy) => {
        const ahead = dx * wayX + dy * wayY;
        return ahead > 0.01 ? ahead + 1.5 * Math.abs(dx * wayY - dy * wayX) : Infinity;
      };
      const found = best(centre(index), cost, Infinity);
      return [found < 0 ? index : found, 0];
    },
  };
}

/** Start a path round one cell: its outline, or else a disc of that radius. */
export function traceShape(pen, [x, y], outline, radius, scale) {
  pen.beginPath();
  for (const [dx, dy] of outline) pen.lineTo((x + dx) * scale, (y + dy) * scale);
  if (!outline.length) pen.arc(x * scale, y * scale, Math.max(radius * scale, 1), 0, 2 * Math.PI);
  pen.closePath();
}

export function drawPlan(pen, view, cells, scale) {
  const { plan, theme, colours, backdrops } = view;
  const [layout, shapes] = [layoutOfPlan(plan), bytesIn(plan.shapes)];
  const ends = new Float32Array(bytesIn(plan.lines).buffer).map((length) => length * scale);
  Object.assign(pen, { fillStyle: theme.paper, strokeStyle: plan.link, lineWidth: devicePixelRatio });
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.beginPath();
  for (let at = 0; at < ends.length; at += 4) {
    pen.moveTo(ends[at], ends[at + 1]);
    pen.lineTo(ends[at + 2], ends[at + 3]);
  }
  pen.stroke();
  cells.forEach((number, index) => {
    const outline = plan.outlines[shapes[index]];
    const under = scale >= 6 && backdrops.length ? backdrops[number] : number;
    const edge = outline.length ? theme.lines : plan.link;
    traceShape(pen, layout.centre(index), outline, plan.disc, scale);
    pen.fillStyle = colours[under];
    pen.strokeStyle = (scale >= 6 && edge) || colours[under];
    pen.fill();
    pen.stroke();
    if (under === number) return;
    traceShape(pen, layout.centre(index), [], plan.agent, scale);
    pen.fillStyle = colours[number];
    pen.fill();
  });
}
