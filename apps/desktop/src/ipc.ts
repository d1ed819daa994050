import type { IpcMainEvent, IpcMainInvokeEvent, WebContents } from 'electron';
import { z } from 'zod';
import { ORDERS, type Orders, QUESTIONS, type Questions, type Tell } from './contract';
import type { Log } from './log';
import { isPage } from './page';

type Handler = (...args: unknown[]) => unknown;

export function tellerOf(page: WebContents): Tell {
  return (name, ...args) => {
    if (!page.isDestroyed() && !page.isCrashed()) page.send(name, ...args);
  };
}

/** A handler runs only for the game's own top frame, and only with arguments that the contract allows. */
export function listenTo(page: WebContents, log: Log, handlers: Questions & Orders): void {
  const obey = (
    name: string,
    schema: z.ZodType<unknown[]>,
    event: IpcMainEvent | IpcMainInvokeEvent,
    args: unknown[],
  ): unknown => {
    const frame = event.senderFrame;
    if (frame !== page.mainFrame || !isPage(frame.url)) throw new Error(`Refused ${name}: not from the game`);
    const parsed = schema.safeParse(args);
    if (!parsed.success) throw new Error(`Refused ${name}: ${z.prettifyError(parsed.error)}`);
    return (handlers[name as keyof typeof handlers] as Handler)(...parsed.data);
  };
  for (const [name, schema] of Object.entries(QUESTIONS)) {
    page.ipc.handle(name, (event, ...args) => obey(name, schema, event, args));
  }
  for (const [name, schema] of Object.entries(ORDERS)) {
    page.ipc.on(name, (event, ...args) => {
      try {
        obey(name, schema, event, args);
      } catch (error) {
        log.write(String(error));
      }
    });
  }
}
