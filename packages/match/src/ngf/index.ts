export { fitsNgf, writeNgf } from './write';
