// @vitest-environment happy-dom
import { fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { button, choose, fill, holdKey, openApp, pass, press, textsOf } from '../app/app.fixture';

const switches = () => textsOf('button', /^Playing: /);
const nameField = () => screen.getByRole('textbox', { name: 'Your name' });

async function addKai() {
  await press('Settings', 'People', 'New person');
  await pass(1000);
  await fill('New person', 'Kai');
  await press('Add');
}

test('someone alone meets no picker, and is asked for a name only at the first room', async () => {
  await openApp();
  expect(switches()).toEqual([]);
  await press('Host');
  expect(document.activeElement).toBe(nameField());
  await press('Open the room');
  expect([textsOf('alert'), document.activeElement]).toEqual([[expect.stringMatching(/^Type your name/)], nameField()]);
  await press(/^More options/, 'Done');
  expect(screen.queryByRole('dialog')).toBeNull();
  await press('Open the room');
  await holdKey('Enter');
  expect(document.activeElement).toBe(nameField());
  await fill('Your name', 'Mira');
  await holdKey('Enter');
  await pass(200);
  await press('Leave');
  await pass(200);
  expect([nameField().value, document.activeElement]).toEqual(['Mira', button('Open the room')]);
});

test('a second person brings the switch to the title, which goes when the first is removed', async () => {
  await openApp({ settings: { name: 'Mira', patterns: true } });
  await addKai();
  await press('Back', 'Back', 'Playing: Mira');
  await pass(1000);
  await press('Kai');
  expect(switches()).toEqual(['Kai']);
  await press('Settings');
  expect([nameField().value, textsOf('button', 'Patterns on blocks: Off').length]).toEqual(['Kai', 1]);
  await press('People', 'Mira');
  await pass(1000);
  await press('Remove');
  await pass(1000);
  expect(screen.getByRole('dialog', { name: 'Remove Mira?' })).toBeTruthy();
  await press('Remove');
  expect(textsOf('button', /Mira|Kai/)).toEqual(['Kai ']);
  await press('Back', 'Back');
  expect(switches()).toEqual([]);
});

test('a name that another person has is refused', async () => {
  await openApp({ settings: { name: 'Mira' } });
  await addKai();
  await press('Kai');
  await pass(1000);
  for (const typed of ['MIR', 'MIRA']) await fill('Name', typed);
  expect(textsOf('alert')).toEqual(['Someone here has that name already.']);
  await press('Done');
  expect(textsOf('button', /Mira|Kai/)).toEqual(['Mira Playing', 'Kai ']);
});

test('Versus warns when the two people’s halves of the keyboard share a key', async () => {
  await openApp({ settings: { name: 'Mira', secondName: 'Kai', leftKeys: { hold: ['KeyK'], pause: ['KeyP'] } } });
  await press('Versus');
  await choose('Opponent', 'Friend on keys');
  expect([textsOf('button', /^Player 2 is/), textsOf('alert')]).toEqual([
    ['Player 2 is Kai'],
    ['Both players use K. See Settings.'],
  ]);
});

test('Escape takes back a new name, in a person’s dialog and in the settings', async () => {
  await openApp({ settings: { name: 'Mira' } });
  await press('Settings');
  nameField().focus();
  await fill('Your name', 'Noor');
  await holdKey('Escape');
  expect(nameField().value).toBe('Mira');
  await press('People', 'Mira');
  await fill('Name', 'Kai');
  await holdKey('Escape');
  expect([textsOf('dialog'), textsOf('button', /Mira|Kai|Noor/)]).toEqual([[], ['Mira ']]);
});

test('a name is cut only once it is composed, and the keys of the input method are not the menu’s', async () => {
  await openApp();
  await press('Settings');
  nameField().focus();
  const compose = (value) => fireEvent.input(nameField(), { target: { value }, isComposing: true });
  compose('zhugekongmingxian');
  fireEvent.keyDown(nameField(), { key: 'Escape', code: 'Escape', keyCode: 229 });
  expect(nameField().value).toBe('zhugekongmingxian');
  compose('诸葛孔明');
  fireEvent.compositionEnd(nameField());
  expect(nameField().value).toBe('诸葛孔明');
  compose('诸葛孔明'.repeat(4));
  fireEvent.compositionEnd(nameField());
  expect(nameField().value).toBe('诸葛孔明'.repeat(3));
});
