import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensurePrograms } from '@longbar/launcher';
import { load } from 'js-yaml';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from './setup/checkout.mjs';

const { nsis } = load(readFileSync(join(ROOT, 'electron-builder.yml'), 'utf8'));
const template = (name) => readFileSync(join(ROOT, 'node_modules/app-builder-lib/templates/nsis', name), 'utf8');

// As in electron-builder, the script comes before the program's name is defined, and warnings are errors.
const INSTALLER = `!include "${join(ROOT, nsis.include)}"
!define APP_EXECUTABLE_FILENAME "Longbar.exe"
OutFile longbar.exe
Section
  WriteUninstaller uninstall.exe
  !insertmacro customInstall
SectionEnd
Section Uninstall
  !insertmacro customUnInstall
SectionEnd
`;

test.runIf(process.platform === 'linux')('the installer’s firewall script compiles to the right commands', async () => {
  await ensurePrograms(['makensis']);
  const cwd = mkdtempSync(join(tmpdir(), 'longbar-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, 'setup.nsi'), INSTALLER);
  const log = execFileSync('makensis', ['-WX', '-V4', 'setup.nsi'], { cwd, encoding: 'utf8' });
  const program = String.raw`program="$INSTDIR\Longbar.exe"`;
  const removal = `delete rule name=all dir=in ${program}`;
  expect(log.match(/(?<=netsh\.exe" advfirewall firewall ).+/g)).toEqual([
    removal,
    `add rule name="Longbar" dir=in action=allow profile=any remoteip=localsubnet ${program}`,
    removal,
  ]);
  expect(template('installSection.nsh')).toContain('!insertmacro customInstall');
  expect(template('uninstaller.nsh')).toContain('!insertmacro customUnInstall');
});
