import { WHITE } from '../board/draw/palette';
import { mirrored, type Sprite } from './paint';

const GOLD = { l: '#fcf0a0', m: '#f8b800', s: '#a86800' };
const METALS = [GOLD, { l: WHITE, m: '#b8c0d0', s: '#687088' }, { l: '#fcc090', m: '#d07030', s: '#803810' }];

const MEDAL = [
  '.rrr..bbb.',
  '..rrrbbb..',
  '...rrbb...',
  '...mmmm...',
  '..mllmms..',
  '.mlmmmmms.',
  '.mlmllmms.',
  '.mmmllmms.',
  '.mmmmmmss.',
  '..smmmss..',
  '...ssss...',
];

/** The medals for first, second and third place. */
export const MEDAL_SPRITES: Sprite[] = METALS.map((metal) => ({
  rows: MEDAL,
  colours: { ...metal, r: '#f83800', b: '#3cbcfc' },
}));

export const TROPHY: Sprite = {
  colours: GOLD,
  rows: mirrored([
    '...lllll',
    'mmmsmmmm',
    'm..smlmm',
    'm..smlmm',
    '.m.smlmm',
    '..mmsmlm',
    '....smmm',
    '.....ssm',
    '.......m',
    '.......m',
    '.....smm',
    '....smll',
    '....ssss',
  ]),
};

export const PENCIL: Sprite = {
  colours: { y: '#f8b800', r: '#fc6850', w: WHITE },
  rows: ['......r.', '.....rrr', '....yyr.', '...yyy..', '..yyy...', '.wyy....', '.ww.....', 'w.......'],
};
