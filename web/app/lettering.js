/** @type {CanvasRenderingContext2D | undefined} */
let pen;

/**
 * Draws letters that the game's own font lacks, in white. All lengths are in pixels.
 * @param {string} text
 * @param {number} size of the font
 * @param {number} baseline from the top
 * @param {number} height
 * @param {number} mostWidth
 * @returns {{width: number, data: Uint8Array}}
 */
export function letter(text, size, baseline, height, mostWidth) {
  pen ??= /** @type {CanvasRenderingContext2D} */ (document.createElement('canvas').getContext('2d', {willReadFrequently: true}));
  const font = pen.font = `500 ${size}px system-ui, sans-serif`;
  const width = Math.min(Math.max(1, Math.ceil(pen.measureText(text).width)), mostWidth);
  // A new size also resets the pen.
  Object.assign(pen.canvas, {width, height});
  Object.assign(pen, {font, fillStyle: 'white'}).fillText(text, 0, baseline);
  const data = new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer);
  // Clear pixels are black, which would darken the letters' edges when they are drawn smaller.
  for (let pixel = 0; pixel < data.length; pixel += 4) {
    if (data[pixel + 3] === 0) data.fill(255, pixel, pixel + 3);
  }
  return {width, data};
}
