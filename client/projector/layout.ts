export interface Size {
  width: number;
  height: number;
}

export interface Grid {
  across: number;
  down: number;
  /** In pixels: how large an em can be, for cells of the shape that was asked for. */
  em: number;
}

/** The grid in which `count` cells, measured in ems, come out largest. */
export function gridFor(count: number, cell: Size, room: Size): Grid {
  const grids = Array.from({ length: Math.max(1, count) }, (_, index) => {
    const across = index + 1;
    const down = Math.max(1, Math.ceil(count / across));
    const em = Math.min(room.width / (across * cell.width), room.height / (down * cell.height));
    return { across, down, em };
  });
  return grids.reduce((best, grid) => (grid.em > best.em ? grid : best));
}

/** From 0 to 1, and 0 of nothing. */
export function shareOf(part: number, whole: number): number {
  return whole > 0 ? Math.min(1, part / whole) : 0;
}
