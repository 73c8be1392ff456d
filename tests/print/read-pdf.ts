/** Reads a PDF back with pdf.js, in millimetres from the top left of each page. */
import { createCanvas } from '@napi-rs/canvas';
import { getDocumentProxy, getResolvedPDFJS, renderPageAsImage } from 'unpdf';

const MM = 25.4 / 72;
/** Move, line, curve and close, as pdf.js numbers them. */
const POINTS_IN_STEP = [1, 1, 3, 0];

const times = ([a, b, c, d, e, f], [g, h, i, j, k, l]) => [
  a * g + c * h,
  b * g + d * h,
  a * i + c * j,
  b * i + d * j,
  a * k + c * l + e,
  b * k + d * l + f,
];
const apply = ([a, b, c, d, e, f], x, y) => ({ x: a * x + c * y + e, y: b * x + d * y + f });

export function boundsOf(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return {
    left,
    right,
    top,
    bottom,
    width: right - left,
    height: bottom - top,
    x: (left + right) / 2,
    y: (top + bottom) / 2,
  };
}

/** Each page's size, its painted paths (`fill` or `stroke`, `runs` of points, bounds) and its text. */
export async function readPdf(bytes) {
  const [pdf, { OPS }] = await Promise.all([getDocumentProxy(new Uint8Array(bytes)), getResolvedPDFJS()]);
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const [, , width, height] = page.view.map((points) => points * MM);
    const toPaper = [MM, 0, 0, -MM, 0, height];
    const { items } = await page.getTextContent();
    const texts = items.filter(({ str }) => str.trim()).map((item) => textOf(item, toPaper));
    pages.push({ width, height, texts, paths: pathsOf(await page.getOperatorList(), OPS, toPaper) });
  }
  await pdf.loadingTask.destroy();
  return pages;
}

/** `up` points from the baseline to the top of the letters. */
function textOf({ str, transform, width, height }, toPaper) {
  const matrix = times(toPaper, transform);
  const length = width / height;
  const corners = [0, length].flatMap((along) => [-0.2, 0.75].map((up) => apply(matrix, along, up)));
  const em = Math.hypot(matrix[2], matrix[3]);
  return { text: str, points: height, up: { x: matrix[2] / em, y: matrix[3] / em }, ...boundsOf(corners) };
}

function pathsOf({ fnArray, argsArray }, OPS, toPaper) {
  const paths = [];
  const saved = [];
  let state = { matrix: toPaper };
  fnArray.forEach((operator, index) => {
    const args = argsArray[index];
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) saved.push(state);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) state = saved.pop();
    if (operator === OPS.transform) state = { ...state, matrix: times(state.matrix, args) };
    if (operator === OPS.setFillRGBColor) state = { ...state, fill: args[0] };
    if (operator === OPS.setStrokeRGBColor) state = { ...state, stroke: args[0] };
    if (operator === OPS.setDash) state = { ...state, isDashed: args[0].length > 0 };
    if (operator !== OPS.constructPath || args[0] === OPS.endPath) return;
    const runs = runsOf(args[1][0], state.matrix);
    const paint = args[0] === OPS.stroke ? { stroke: state.stroke, isDashed: state.isDashed } : { fill: state.fill };
    paths.push({ ...paint, runs, ...boundsOf(runs.flat()) });
  });
  return paths;
}

function runsOf(data, matrix) {
  const runs = [];
  for (let at = 0; at < data.length; ) {
    const step = data[at++];
    if (step === 0) runs.push([]);
    at += 2 * POINTS_IN_STEP[step];
    if (POINTS_IN_STEP[step] > 0) runs.at(-1).push(apply(matrix, data[at - 2], data[at - 1]));
  }
  return runs;
}

/** A page as pixels. `at(x, y)` gives red, green and blue at a point in millimetres. */
export async function renderPage(bytes, number, pixelsPerMm) {
  const canvasImport = () => import('@napi-rs/canvas');
  const png = await renderPageAsImage(new Uint8Array(bytes), number, { canvasImport, scale: pixelsPerMm * MM });
  const image = await (await canvasImport()).loadImage(Buffer.from(png));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const pixelsIn = ({ left, top, width, height }) =>
    context.getImageData(...[left, top, width, height].map((mm) => Math.max(1, Math.round(mm * pixelsPerMm)))).data;
  return {
    at: (x, y) => [...pixelsIn({ left: x, top: y, width: 0, height: 0 }).slice(0, 3)],
    /** How dark each pixel of a box is in greyscale, from 0 to 1. */
    greys(box) {
      const data = pixelsIn(box);
      return Float32Array.from({ length: data.length / 4 }, (_, pixel) => {
        const [red, green, blue] = data.subarray(4 * pixel);
        return 1 - (0.299 * red + 0.587 * green + 0.114 * blue) / 255;
      });
    },
    /** The mean of the cyan, magenta and yellow that the page takes, from 0 to 1. */
    coverage() {
      const { data } = context.getImageData(0, 0, image.width, image.height);
      let ink = 0;
      for (let at = 0; at < data.length; at += 4) ink += 765 - data[at] - data[at + 1] - data[at + 2];
      return ink / 765 / (data.length / 4);
    },
  };
}
