import type { DisconnectReason } from '@longbar/match';

export const PIN_REFUSALS: DisconnectReason['reason'][] = ['pin-needed', 'wrong-pin', 'wait-for-pin'];
