const SWITCHES: Readonly<Record<string, string>> = {
  // A match goes on behind other windows.
  'disable-renderer-backgrounding': '',
  'disable-background-timer-throttling': '',
  'disable-backgrounding-occluded-windows': '',
  // Pixel fonts are crisp only on whole pixels, without coloured fringes.
  'disable-lcd-text': '',
  'disable-font-subpixel-positioning': '',
  // The game's sockets are Node's, so Chromium needs no network at all.
  'host-resolver-rules': 'MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  'no-proxy-server': '',
  // A frame makes little garbage. The default lets over 20 MiB of it gather, and then takes longer to collect it.
  'js-flags': '--optimize-for-size',
  // Without this, each thread keeps more of the memory that it has freed.
  'disable-features': 'PartitionAllocLargeThreadCacheSize',
  // The network service handles no untrusted data, and would cost a process.
  'enable-features': 'NetworkServiceInProcess2',
};

/** Chromium's command-line switches on a system, by name. */
export function switchesFor(system: NodeJS.Platform): Readonly<Record<string, string>> {
  // Running audio in the main process saves a process, but only on Linux is it worth it. On macOS audio would share a
  // thread with input and the room, and on macOS and Windows a crash of the audio driver would end the room.
  if (system !== 'linux') return SWITCHES;
  return { ...SWITCHES, 'disable-features': `${SWITCHES['disable-features']},AudioServiceOutOfProcess` };
}
