// Where boxes lie, and where a drag takes one. All is in points; a rect is [x, y, width, height] in its parent's frame.

export const MM = 72 / 25.4;

export const ownFrame = ({ matrix, angle, rect: [x, y, width, height] }) =>
  new DOMMatrix(matrix)
    .translate(x + width / 2, y + height / 2)
    .rotate(angle)
    .translate(-width / 2, -height / 2);

export function into(matrix, point) {
  const { x, y } = matrix.inverse().transformPoint({ x: point[0], y: point[1] });
  return [x, y];
}

export function holds(box, point, reach) {
  return into(ownFrame(box), point).every((at, axis) => {
    const size = box.rect[axis + 2];
    const margin = size < 2 * reach ? reach : 0;
    return at >= -margin && at <= size + margin;
  });
}

function boundsIn(matrix, from, [x, y, width, height]) {
  const toOwn = matrix.inverse().multiply(from);
  const corners = [x, x + width].flatMap((x) => [y, y + height].map((y) => toOwn.transformPoint({ x, y })));
  return ["x", "y"].map((axis) => {
    const all = corners.map((corner) => corner[axis]);
    return [Math.min(...all), Math.max(...all)];
  });
}

// For each axis, the edges and middles that a box may snap to: of its parent's inside, the card, and its neighbours.
export function linesFor(box, { boxes, size, safe_zone: safe }) {
  const [frame, card] = [new DOMMatrix(box.matrix), new DOMMatrix()];
  const parent = boxes[box.parent];
  const others = boxes.filter((other) => other.parent === box.parent && other.id !== box.id && !other.angle);
  const bounds = [
    boundsIn(frame, frame, parent.inner),
    ...others.map(({ rect }) => boundsIn(frame, frame, rect)),
    ...(Math.abs(frame.b) < 1e-6 ? [0, safe] : []).map((inset) =>
      boundsIn(frame, card, [inset, inset, size[0] - 2 * inset, size[1] - 2 * inset]),
    ),
  ];
  return [0, 1].map((axis) => bounds.flatMap((both) => [...both[axis], (both[axis][0] + both[axis][1]) / 2]));
}

// The shift that puts one of the edges on a line, or else one of whole steps.
function snapped(edges, shift, lines, { reach, step }) {
  let best = { shift: Math.round(shift / step) * step, line: null };
  let nearest = reach;
  for (const line of lines) {
    for (const edge of edges) {
      const distance = Math.abs(line - edge - shift);
      if (distance < nearest - 1e-6) [best, nearest] = [{ shift: line - edge, line }, distance];
    }
  }
  // A hand that wavers must not change the other axis.
  return Math.abs(shift) < nearest ? { shift: 0, line: null } : best;
}

// Both give `by`, which is added to the rect, and for each axis the line that it met.
export function moved({ rect }, shift, lines, grain) {
  const found = [0, 1].map((axis) => {
    const edges = [0.5, 0, 1].map((share) => rect[axis] + share * rect[axis + 2]);
    return snapped(edges, shift[axis], lines[axis], grain);
  });
  return { by: [found[0].shift, found[1].shift, 0, 0], met: found.map(({ line }) => line) };
}

// `sides` has -1, 0 or 1 for each axis. What is centred stays centred, and grows at both sides.
export function resized({ rect, angle, is_centred }, sides, shift, lines, grain) {
  const turn = new DOMMatrix().rotate(angle);
  const own = into(turn, shift);
  const met = [null, null];
  const growth = sides.map((side, axis) => {
    if (!side) return 0;
    const edge = rect[axis] + (side > 0 ? rect[axis + 2] : 0);
    const found = snapped([edge], own[axis], angle ? [] : lines[axis], grain);
    met[axis] = found.line;
    return Math.max(found.shift * side * (is_centred[axis] ? 2 : 1), Math.min(0.5 * MM - rect[axis + 2], 0));
  });
  const [x, y] = growth.map((grown, axis) => (is_centred[axis] ? 0 : (grown * sides[axis]) / 2));
  const centre = turn.transformPoint({ x, y });
  return { by: [centre.x - growth[0] / 2, centre.y - growth[1] / 2, ...growth], met };
}

// The turn that takes a handle from one point to another, so that the box's angle ends on a whole step.
export function turned({ rect: [x, y, width, height], angle, matrix }, from, to, step) {
  const [start, end] = [from, to].map((point) => {
    const [across, down] = into(new DOMMatrix(matrix), point);
    return (Math.atan2(down - y - height / 2, across - x - width / 2) * 180) / Math.PI;
  });
  return Math.round((angle + end - start) / step) * step - angle;
}

// Among the neighbours in a row or column: the place that the point is nearest to, and the line that shows it.
export function slotAt(box, boxes, axis, point) {
  const parent = boxes[box.parent];
  const at = into(new DOMMatrix(box.matrix), point)[axis];
  const isMirrored = axis === 0 && parent.rtl;
  const slots = boxes
    .filter((other) => other.parent === box.parent)
    .flatMap((other, place, all) => {
      const index = Number(other.id.split(".").at(-1));
      const edges = [other.rect[axis], other.rect[axis] + other.rect[axis + 2]];
      const [before, after] = isMirrored ? edges.reverse() : edges;
      return [
        ...(all[place - 1]?.id === other.id ? [] : [{ index, line: before, id: other.id }]),
        ...(all[place + 1]?.id === other.id ? [] : [{ index: index + 1, line: after, id: other.id }]),
      ];
    });
  const nearest = slots.reduce((best, slot) => (Math.abs(slot.line - at) < Math.abs(best.line - at) ? slot : best));
  const isHome = slots.some(({ id, index }) => id === box.id && index === nearest.index);
  return isHome ? null : nearest;
}
