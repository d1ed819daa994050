import { type Field, hasBlock } from '@longbar/engine';

/** A field from its highest block down, as a start position has it. */
export function stackOf(field: Field): Field {
  return field.some(hasBlock) ? field.slice(field.findIndex(hasBlock)) : [];
}
