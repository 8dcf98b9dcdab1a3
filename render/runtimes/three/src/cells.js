// The `cells` of a shape of the form `heights`.

export const chunkSide = 16;
const maxHeight = 10_000;

/**
 * The heights of each cell's four corners, row by row. A cell that does not exist has none.
 * @param {string} text
 * @returns {(number[] | undefined)[] | undefined} Undefined when the text cannot be read.
 */
export function parseCells(text) {
  const cells = [];
  for (const word of text.match(/[^ \t\r\n]+/g) ?? []) {
    const [, value, repeats = '1'] = /^(-|-?\d+(?:(?:\/-?\d+){3})?)(?:\*(\d+))?$/.exec(word) ?? [];
    const count = Number(repeats);
    if (value === undefined || count < 1 || cells.length + count > chunkSide * chunkSide) return undefined;
    const heights = value === '-' ? undefined : value.split('/').map(Number);
    if (heights?.some((height) => Math.abs(height) > maxHeight)) return undefined;
    cells.push(...Array(count).fill(heights?.length === 1 ? Array(4).fill(heights[0]) : heights));
  }
  return cells;
}
