// This worker reads one console's recording, which would stall a running game for a second or two.
import { readNgf } from '@longbar/match/ngf';

addEventListener('message', ({ data }: MessageEvent<Parameters<typeof readNgf>>) => postMessage(readNgf(...data)));
