export { type NgfFault, type NgfReading, readNgf } from './read';
export { fitsNgf, writeNgf } from './write';
