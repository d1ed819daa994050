// The one script of an event's page. A button that carries a replay opens it in the page's dialog.
import { unpackReplay } from './packed-replay';
import { playReplay } from './player';

const dialog = document.querySelector('dialog') as HTMLDialogElement;
const holder = dialog.querySelector('div') as HTMLElement;
const { content } = document.querySelector('#player') as HTMLTemplateElement;

dialog.addEventListener('close', () => holder.replaceChildren());
for (const button of document.querySelectorAll<HTMLElement>('[data-replay]')) {
  // Where no script runs, as in a mail program's preview, the buttons stay hidden.
  button.hidden = false;
  button.onclick = async () => {
    const replay = await unpackReplay(button.dataset.replay ?? '');
    holder.replaceChildren(content.cloneNode(true));
    if (!dialog.open) dialog.showModal();
    playReplay(holder.firstElementChild as HTMLElement, replay);
  };
}
