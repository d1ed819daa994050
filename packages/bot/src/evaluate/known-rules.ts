import { PRESETS, type Setup } from '@longbar/engine';

/** The ways in which a game can differ from those that the network was trained on. */
export type Unknown = 'mode-b' | 'field-size' | 'rotation' | 'hold' | 'attacks' | 'party';

export function unknownIn({ mode, rules, party }: Setup): Unknown | null {
  const { nes } = PRESETS;
  if (mode !== 'A') return 'mode-b';
  if (party) return 'party';
  if (rules.rotation !== nes.rotation) return 'rotation';
  if (rules.width !== nes.width || rules.height !== nes.height) return 'field-size';
  return rules.hold ? 'hold' : null;
}
