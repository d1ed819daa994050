/** An address as a browser takes it, whether it was typed bare or as a link. */
export function linkTo(address: string): string {
  const link = address.trim().replace(/\/$/, '');
  return /^\w+:\/\//.test(link) ? link.replace(/^ws/i, 'http') : `http://${link}`;
}
