import { cycle, type Sprite } from './paint';

const COLOURS = {
  blue: '#3cbcfc',
  orange: '#fca044',
  green: '#58d854',
  pink: '#f878f8',
  yellow: '#f8e838',
  red: '#f83800',
  turquoise: '#00e8d8',
  violet: '#9878f8',
  lime: '#b8f818',
  brown: '#c07838',
  white: '#fcfcfc',
  grey: '#a8acb8',
};

/** Nine rows of nine pixels each. */
const SHAPES = {
  star: '....#..../....#..../...###.../#########/.#######./..#####../..#####../.###.###./.#.....#.',
  heart: '........./.###.###./#########/#########/#########/.#######./..#####../...###.../....#....',
  bolt: '....####./...####../..####.../.#######./.######../...###.../..###..../..##...../.#.......',
  moon: '...###.../.####..../.###...../####...../####...../#####...#/.#######./.#######./...###...',
  crown: '........./#...#...#/##.###.##/#########/#########/#########/........./#########/.........',
  cat: '#.......#/##.....##/#########/#########/#..###..#/#########/####.####/.#######./..#####..',
  rocket: '....#..../...###.../..##.##../..##.##../..#####../.#######./#########/##.....##/...###...',
  tree: '....#..../...###.../..#####../...###.../..#####../.#######./#########/...###.../...###...',
  fish: '........./....###../#..#####./######.##/#########/#########/#..#####./....###../.........',
  ghost: '..#####../.#######./#########/##..#..##/##..#..##/#########/#########/#########/#.##.##.#',
  note: '...######/...######/...#....#/...#....#/...#....#/...#..###/.###.####/####..##./.##......',
  gem: '........./..#####../.##.#.##./#########/.#######./..#####../...###.../....#..../.........',
};

type Names<Table> = [keyof Table, ...(keyof Table)[]];

/** A profile stores an index into each of these lists, so a new entry goes at the end. */
export const COLOUR_NAMES = Object.keys(COLOURS) as Names<typeof COLOURS>;
export const EMBLEM_NAMES = Object.keys(SHAPES) as Names<typeof SHAPES>;

/** The shape in the colour, on a black tile that sets it off from any background. */
export function emblemSprite(colour: number, emblem: number): Sprite {
  const rows = SHAPES[cycle(EMBLEM_NAMES, emblem)].split('/').map((row) => `.${row}.`);
  const edge = ` ${'.'.repeat(9)} `;
  return { rows: [edge, ...rows, edge], colours: { '#': COLOURS[cycle(COLOUR_NAMES, colour)], '.': '#000000' } };
}
