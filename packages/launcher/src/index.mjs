// Plain JavaScript with no dependencies, because scripts/ imports it by path before anything is installed.
export * from './electron.mjs';
export * from './files.mjs';
export * from './launch.mjs';
export * from './programs.mjs';
export * from './system-packages.mjs';
